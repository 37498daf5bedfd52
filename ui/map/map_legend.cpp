#include "map/map_legend.h"

#include "style/plain_text.h"

#include <QLocale>

namespace whatif::ui {
namespace {

using Look = PodTile::Look;
using State = NodeCard::State;

constexpr int sampleWidth = 15;

} // namespace

Legend::Legend(const MapFrame& frame, Detail detail, bool tinyCells, Lettering& lettering, int width, int mostLines)
    : m_frame(frame), m_heat(detail == Detail::Heat), m_tinyCells(tinyCells) {
    // Workloads are named on their tiles and listed beside the map, so they can wait.
    const bool byWorkload = frame.settings.colouring == Colouring::Workload;
    addAnswers();
    addLinks();
    if (!byWorkload) {
        addColours();
    }
    addPodMarks();
    addNodeMarks();
    if (byWorkload && !m_heat) {
        addColours();
    }
    flow(lettering, width, mostLines);
}

void Legend::addCell(const QString& text, NodeCard card, const Answer& answer) {
    card.node = card.state == State::Absent ? NodeId() : NodeId{0};
    m_items.push_back({text, [card, answer, tiny = m_tinyCells](MapPen& pen, const QRect& rect) {
                           const QRect cell = tiny ? rect.adjusted(0, 2, 0, -2) : rect;
                           pen.heatCell(cell, cell.size(), card, {answer});
                       }});
}

void Legend::addAnswers() {
    struct Kind {
        Answer sample;
        int nodes = 0;
        bool alike = true; // all of them have the sample's words
    };
    std::map<Tone, Kind> kinds;
    for (const CardNotes& notes : m_frame.cardNotes) {
        if (!notes.answer.remark.text.isEmpty()) {
            Kind& kind = kinds.try_emplace(notes.answer.remark.tone, Kind{notes.answer}).first->second;
            kind.alike = kind.alike && kind.sample.remark.text == notes.answer.remark.text;
            ++kind.nodes;
        }
    }
    if (!m_frame.judged && !kinds.empty()) {
        m_items.push_back({m_frame.marks->title});
    }
    const std::map<Tone, QString> ofPod{
        {Tone::Good, m_frame.settings.byScore ? Tr::tr("fits, by score") : Tr::tr("fits")},
        {Tone::Warning, Tr::tr("full or crowded")},
        {Tone::Bad, Tr::tr("forbidden")}};
    for (auto& [tone, kind] : kinds) {
        kind.sample.strength = 1;
        const std::map<Tone, QString>& meanings = m_frame.judged ? ofPod : m_frame.marks->meanings;
        const QString words = meanings.contains(tone) ? meanings.at(tone) : kind.sample.remark.text;
        addCell(meanings.contains(tone) || kind.alike ? Tr::tr("%1 (%2)").arg(words, QLocale().toString(kind.nodes))
                                                      : marked(tone, nodeCount(kind.nodes)),
                {}, kind.sample);
        if (!m_heat) {
            m_items.back().paintSample = [answer = kind.sample](MapPen& pen, const QRect& rect) {
                pen.box(rect, rect.height() / 2,
                        blend(pen.colours().card, pen.colours().ink(answer.remark.tone), 0.16));
                pen.text(rect, answer.sign, TextStyle::TinyStrong, pen.colours().ink(answer.remark.tone),
                         Qt::AlignHCenter, Qt::ElideNone);
            };
        }
    }
}

void Legend::addLinks() {
    const std::array names{Tr::tr("repels it"), Tr::tr("attracts it"), Tr::tr("replaced by"), Tr::tr("replaced by")};
    std::map<QString, PodLink> samples;
    for (const PodLink& link : m_frame.links) {
        const QString& name = names.at(static_cast<std::size_t>(link.kind));
        PodLink& sample = samples[link.required ? name : Tr::tr("%1 softly").arg(name)] = link;
        sample.kind = link.kind == PodLink::Kind::Predecessor ? PodLink::Kind::Successor : link.kind;
    }
    for (const auto& [name, sample] : samples) {
        m_items.push_back({name, [link = sample](MapPen& pen, const QRect& rect) {
                               const double middle = QRectF(rect).center().y();
                               pen.link({rect.left() - 2.0, middle}, {rect.right() - 0.0, middle}, link);
                           }});
    }
}

void Legend::addColours() {
    const std::optional<int> only = m_frame.settings.onlyColour;
    for (const ColourEntry& entry : m_frame.legend) {
        const PodTile tile{.colour = entry.colour, .dim = only && only != entry.colour};
        const QString counted = Tr::tr("%1 (%2)").arg(entry.name, QLocale().toString(entry.pods));
        m_items.push_back({entry.workload.valid() ? entry.name : counted,
                           [tile](MapPen& pen, const QRect& rect) { pen.tile(rect, tile); }, &entry});
    }
}

void Legend::addPodMarks() {
    const auto any = [&](int NodeCard::* count) {
        return std::ranges::any_of(m_frame.map.cards, [&](const NodeCard& card) { return card.*count > 0; });
    };
    const auto addTile = [&](bool present, const QString& text, PodTile tile) {
        tile.colour = -2;
        if (present && !m_heat) {
            m_items.push_back({text, [tile](MapPen& pen, const QRect& rect) { pen.tile(rect, tile); }});
        }
    };
    const bool answered = m_frame.judged || m_frame.marks;
    if (m_heat && !answered && m_frame.settings.colouring == Colouring::Workload) {
        addCell(Tr::tr("25% requested"), {.cpu = 0.25F});
        addCell(Tr::tr("70% requested"), {.cpu = 0.7F});
        addCell(Tr::tr("full"), {.cpu = 1});
    }
    if (m_heat && !answered && any(&NodeCard::arrived)) {
        addCell(Tr::tr("pods arrived"), {.cpu = 0.5F, .arrived = 1});
    }
    addTile(true, Tr::tr("width is cpu"), {});
    addTile(any(&NodeCard::left), Tr::tr("was here"), {.look = Look::Left});
    addTile(any(&NodeCard::arrived), Tr::tr("arrived"), {.arrived = true});
    if (any(&NodeCard::refused)) {
        m_items.push_back({Tr::tr("eviction refused"), [](MapPen& pen, const QRect& rect) {
                               pen.ring(rect.adjusted(2, 2, -2, -2), pen.colours().ink(Tone::Bad));
                           }});
    }
    addTile(m_frame.looks.contains(Look::NotReady), Tr::tr("not ready"), {.look = Look::NotReady});
    addTile(m_frame.looks.contains(Look::Terminating), Tr::tr("terminating"), {.look = Look::Terminating});
    addTile(m_frame.looks.contains(Look::Finished), Tr::tr("finished"), {.look = Look::Finished});
}

void Legend::addNodeMarks() {
    const auto addIfAny = [&](const QString& text, const NodeCard& sample, const auto& has) {
        if (std::ranges::any_of(m_frame.map.cards, has)) {
            addCell(text, sample);
        }
    };
    // A card says these two in words, and an answer takes their place.
    if (m_heat && !m_frame.judged && !m_frame.marks) {
        addIfAny(Tr::tr("cordoned"), {.state = State::Cordoned}, &NodeCard::cordoned);
        addIfAny(Tr::tr("node not ready"), {.state = State::Down},
                 [](const NodeCard& card) { return card.state == State::Down; });
        const Symbol someone("karpenter");
        addIfAny(Tr::tr("launched"), {.launchedBy = someone, .cpu = 0.5F}, &NodeCard::launched);
        addIfAny(Tr::tr("removed"), {.state = State::Absent, .removedBy = someone}, &NodeCard::removed);
    }
    if (!m_heat && std::ranges::any_of(m_frame.map.cards, &NodeCard::cordoned)) {
        m_items.push_back({Tr::tr("cordoned"), [](MapPen& pen, const QRect& rect) {
                               pen.box(rect, 2, pen.colours().card);
                               pen.outline(rect, 2, QPen(pen.colours().ink(Tone::Muted), 1, Qt::DashLine));
                           }});
    }
    addIfAny(Tr::tr("tainted"), {.taints = 1}, [](const NodeCard& card) { return card.taints > 0; });
    addIfAny(Tr::tr("under pressure"), {.pressure = true}, &NodeCard::pressure);
    if (m_frame.hasVolumes) {
        m_items.push_back({Tr::tr("volume"), [](MapPen& pen, const QRect& rect) {
                               pen.volume(rect.adjusted(2, -2, -1, 2), {.colour = -1});
                           }});
    }
}

void Legend::flow(Lettering& lettering, int width, int mostLines) {
    const int row = scaled(rowHeight);
    QPoint next(3, 0);
    for (Item& item : m_items) {
        const double words = lettering.width(item.text, item.paintSample ? TextStyle::Tiny : TextStyle::TinyStrong);
        const int wanted =
            std::min(qRound(words) + 2 + (item.paintSample ? scaled(sampleWidth) + 5 : 0), width - scaled(30));
        const bool lastLine = next.y() / row + 1 >= mostLines;
        if (next.x() + wanted > width - (lastLine && &item != &m_items.back() ? scaled(26) : 0)) {
            if (lastLine) {
                break;
            }
            next = {3, next.y() + row};
        }
        item.rect = QRect(next, QSize(wanted, row));
        next.rx() += wanted + scaled(9);
    }
    m_height = next.y() + row;
}

void Legend::paint(MapPen& pen) const {
    const QColor muted = pen.colours().ink(Tone::Muted);
    QRect last;
    for (const Item& item : m_items) {
        if (item.rect.isEmpty()) {
            pen.text(QRect(last.right() + scaled(7), last.top(), 99, last.height()),
                     '+' + QLocale().toString(&m_items.back() - &item + 1 +
                                              static_cast<qint64>(m_heat ? 0 : m_frame.unlisted)),
                     TextStyle::TinyStrong, muted);
            return;
        }
        last = item.rect;
        if (!item.paintSample) {
            pen.text(item.rect, item.text, TextStyle::TinyStrong, pen.colours().ink(Tone::Plain));
            continue;
        }
        const QRect sample(item.rect.left(), item.rect.top() + scaled(4), scaled(sampleWidth), scaled(12));
        item.paintSample(pen, sample);
        pen.text(item.rect.adjusted(sample.width() + 5, 0, 0, 0), item.text, TextStyle::Tiny, muted);
    }
}

} // namespace whatif::ui
