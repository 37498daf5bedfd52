#include "map/map_panel.h"

#include "document/document.h"
#include "editors/node_menu.h"
#include "editors/object_menu.h"
#include "map/legend_bar.h"
#include "map/map_controls.h"
#include "map/map_picture.h"
#include "map/map_state.h"
#include "map/map_tables.h"
#include "map/map_view.h"
#include "sharing/exports.h"
#include "style/dialogs.h"
#include "style/plain_text.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QButtonGroup>
#include <QMenu>
#include <QStackedWidget>
#include <QToolButton>

namespace whatif::ui {
namespace {

QToolButton* addButton(QBoxLayout& layout, const QString& text, const QString& purpose) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setAccessibleName(purpose);
    button->setToolTip(purpose);
    layout.addWidget(button, 0, Qt::AlignTop);
    return button;
}

// How many of the events had happened by then.
std::size_t momentAt(const Outcome& outcome, Seconds time) {
    std::size_t moment = 0;
    while (moment < outcome.events.size() && outcome.events[moment].time <= time) {
        ++moment;
    }
    return moment;
}

} // namespace

MapPanel::MapPanel(Document& document)
    : m_state(new MapState(document, this)), m_map(new MapView(*m_state)), m_controls(new MapControls(*m_state)),
      m_pages(new QStackedWidget), m_pageButtons(new QButtonGroup(this)) {
    auto* nodes = new SortedTable(document, "nodeTable", tr("Nodes"));
    nodes->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_pages->addWidget(m_map);
    m_pages->addWidget(nodes);
    m_pages->addWidget(new SortedTable(document, "podTable", tr("Pods")));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(m_pages, 1);
    layout->addLayout(makeFoot());
    showPage(MapPage);

    connect(m_state, &MapState::frameChanged, this, &MapPanel::fillTable);
    connect(m_map, &MapView::menuRequested, this,
            [this, &document](const std::vector<NodeId>& chosen, QPoint position) {
                if (!chosen.empty()) {
                    makeNodeMenu(document, chosen, window())->popup(position);
                } else if (!isEmpty(document.selection())) {
                    makeObjectMenu(document, document.selection(), window())->popup(position);
                }
            });
}

QLayout* MapPanel::makeFoot() {
    auto* foot = new QHBoxLayout;
    foot->setSpacing(0);
    auto* legend = new LegendBar(*m_map);
    foot->addWidget(legend, 1);

    Document& document = m_state->document();
    QToolButton* clear = addButton(*foot, tr("Clear marks"), tr("Take the analysis off the map"));
    clear->hide();
    connect(clear, &QToolButton::clicked, &document, [&document] { document.markNodes(nullptr); });
    connect(&document, &Document::nodeMarksChanged, clear,
            [&document, clear] { clear->setVisible(document.nodeMarks() != nullptr); });
    QToolButton* more = addButton(*foot, tr("Legend"), tr("Show all of the legend"));
    more->setCheckable(true);
    connect(more, &QToolButton::toggled, legend, &LegendBar::expand);

    foot->addSpacing(8);
    m_pageButtons->addButton(addButton(*foot, tr("Map"), tr("Show the map")), MapPage);
    m_pageButtons->addButton(addButton(*foot, tr("Nodes"), tr("Show the nodes as a table")), NodesPage);
    m_pageButtons->addButton(addButton(*foot, tr("Pods"), tr("Show the pods as a table")), PodsPage);
    for (QAbstractButton* button : m_pageButtons->buttons()) {
        button->setCheckable(true);
    }
    connect(m_pageButtons, &QButtonGroup::idClicked, this, &MapPanel::showPage);

    foot->addSpacing(8);
    const auto addZoom = [&](const QString& text, const QString& purpose, double factor) {
        connect(addButton(*foot, text, purpose), &QToolButton::clicked, this, [this, factor] {
            showPage(MapPage);
            m_map->zoomBy(factor);
        });
    };
    addZoom(QStringLiteral("−"), tr("Zoom out"), 1 / MapView::zoomStep);
    addZoom(QStringLiteral("+"), tr("Zoom in"), MapView::zoomStep);
    addZoom(tr("Fit"), tr("Show the whole cluster"), 0);
    return foot;
}

QWidget* MapPanel::controls() const {
    return m_controls;
}

void MapPanel::showPage(int page) {
    m_pages->setCurrentIndex(page);
    m_pageButtons->button(page)->setChecked(true);
    setFocusProxy(m_pages->currentWidget());
    fillTable();
}

// Only the one in view, and the other lets go of its frame.
void MapPanel::fillTable() {
    for (const Page page : {NodesPage, PodsPage}) {
        auto* table = static_cast<SortedTable*>(m_pages->widget(page));
        if (const auto& frame = m_state->frame(); frame && m_pages->currentIndex() == page) {
            table->setSource([frame, page] { return page == NodesPage ? nodeTable(frame) : podTable(frame); });
        } else if (table->model()->columnCount() > 0) {
            table->setSource({});
        }
    }
}

void MapPanel::addViewActions(QMenu& menu) {
    menu.addAction(tr("Zoom &in"), this, [this] { m_map->zoomBy(MapView::zoomStep); })
        ->setShortcuts({QKeySequence(tr("Ctrl++")), QKeySequence(tr("Ctrl+="))});
    menu.addAction(tr("Zoom &out"), QKeySequence::ZoomOut, this, [this] { m_map->zoomBy(1 / MapView::zoomStep); });
    menu.addAction(tr("&Whole cluster"), QKeySequence(tr("Ctrl+0")), m_map, &MapView::zoomToFit);
    menu.addAction(tr("Tidy the m&ap"), m_state, &MapState::tidy);
    menu.addMenu(m_controls->groupMenu());
    menu.addMenu(m_controls->colourMenu());
    menu.addAction(tr("&Search"), QKeySequence::Find, m_controls, &MapControls::focusSearch);
    menu.addAction(tr("Next matc&h"), QKeySequence(Qt::Key_F3), m_state, &MapState::selectNextMatch);
    menu.addAction(tr("&Map, nodes or pods"), QKeySequence(tr("Ctrl+T")), this, [this] {
        showPage((m_pages->currentIndex() + 1) % m_pages->count());
        setFocus();
    });
}

void MapPanel::addExportActions(QMenu& menu) {
    const QList actions{menu.addAction(tr("Map as &PNG…"), this, [this] { askWhereToSave(QStringLiteral("png")); }),
                        menu.addAction(tr("Map as S&VG…"), this, [this] { askWhereToSave(QStringLiteral("svg")); })};
    for (QAction* action : actions) {
        action->setEnabled(!m_map->isBlank());
        connect(m_state, &MapState::frameChanged, action, [this, action] { action->setEnabled(!m_map->isBlank()); });
    }
}

void MapPanel::askWhereToSave(const QString& suffix) {
    chooseFileToSave(this, tr("Export the map"), QStringLiteral("%1 (*.%2)").arg(suffix.toUpper(), suffix),
                     QStringLiteral("map"), [this](const QString& path) { savePicture(path); });
}

QString MapPanel::title() const {
    return m_state->document().snapshot()->name;
}

QImage MapPanel::picture() const {
    return m_map->isBlank() ? QImage() : drawMapImage(*m_state->frame(), title());
}

void MapPanel::savePicture(const QString& path) {
    if (m_map->isBlank()) {
        return;
    }
    // Drawing reads the theme, which only this thread may. Compressing and writing are the slow parts.
    const bool isSvg = path.endsWith(QStringLiteral(".svg"), Qt::CaseInsensitive);
    saveOnWorker(m_state->document(), "save map", path,
                 [image = isSvg ? QImage() : picture(),
                  svg = isSvg ? drawMapSvg(*m_state->frame(), title()) : QByteArray()]() -> Result<std::string> {
                     QBuffer png;
                     image.save(&png, "PNG");
                     return (image.isNull() ? svg : png.data()).toStdString();
                 });
}

QString MapPanel::setOption(const QString& nameAndValue) {
    const QString name = nameAndValue.section('=', 0, 0);
    const QString value = nameAndValue.section('=', 1);
    const auto among = [&](const char* choices) {
        return QString::fromLatin1(choices).split('|').indexOf(value.toLower());
    };
    const auto colouring = among("workload|namespace|qos|priority|status");
    const std::optional<Seconds> time = parseDuration(value.toStdString());
    if (name == "group") {
        m_state->groupBy(value == "pool" ? byPool : Symbol(value == "zone" ? "" : value.toStdString()));
    } else if ((name == "colour" || name == "color") && colouring >= 0) {
        m_state->colourBy(static_cast<Colouring>(colouring));
    } else if (name == "search") {
        m_state->search(value);
    } else if (name == "nodes" && among("fit|score") >= 0) {
        m_state->shadeByScore(among("fit|score") == 1);
    } else if (name == "zoom" && value.toDouble() >= 1) {
        m_map->zoomBy(value.toDouble() / m_map->zoom());
    } else if (name == "at" && time && m_state->document().scene()) {
        m_state->movePlayhead(momentAt(*m_state->document().scene()->outcome, *time));
    } else if (name == "show" && among("map|nodes|pods") >= 0) {
        showPage(static_cast<int>(among("map|nodes|pods")));
    } else {
        return tr("The map takes group=pool or a label, colour=workload|namespace|qos|priority|status, search=TEXT, "
                  "nodes=fit|score, zoom=FACTOR, at=DURATION or show=map|nodes|pods, and not \"%1\".")
            .arg(shown(nameAndValue.toStdString()));
    }
    return {};
}

} // namespace whatif::ui
