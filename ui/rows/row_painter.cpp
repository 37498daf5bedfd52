#include "rows/row_painter.h"

#include "style/drawing.h"

#include <QPainter>

namespace whatif::ui {
namespace {

constexpr int margin = 6;

// A long namespace is not to push the name out of sight.
QString withShortNamespace(const QString& name, int width) {
    const qsizetype slash = name.indexOf('/');
    if (slash < 0 || textWidth(name, TextStyle::SmallStrong) < width * 0.8) {
        return name;
    }
    return QFontMetrics(fontFor(TextStyle::Small)).elidedText(name.left(slash), Qt::ElideRight, width * 2 / 5) +
           name.mid(slash);
}

// Moves down a row, line by line.
class RowPainter {
public:
    RowPainter(QPainter* painter, const QRect& rect, const Row& row)
        : m_painter(painter), m_rect(rect), m_row(row), m_rest(rect.adjusted(margin, 0, -margin, 0)) {}

    int paint() {
        switch (m_row.look) {
        case Row::Look::Title:
            title();
            break;
        case Row::Look::Heading:
            skip(14);
            line(m_row.text, TextStyle::Heading, Tone::Muted);
            break;
        case Row::Look::Paragraph:
            skip(4);
            wrapped(m_row.text, TextStyle::Body, m_row.tone);
            break;
        case Row::Look::Code:
            box(Tone::Muted);
            wrapped(m_row.text, TextStyle::Code, Tone::Plain);
            skip(7);
            break;
        case Row::Look::Step:
            step();
            break;
        case Row::Look::Entry:
            entry();
            break;
        case Row::Look::Note:
            skip(3);
            line(m_row.text, TextStyle::SmallStrong, m_row.tone == Tone::Muted ? Tone::Plain : m_row.tone,
                 m_row.trailing, Tone::Muted);
            wrapped(m_row.detail, TextStyle::Small, Tone::Plain);
            break;
        case Row::Look::Fact:
            fact();
            break;
        case Row::Look::Meter:
            meter();
            break;
        }
        return m_rest.top() - m_rect.top() + 3;
    }

private:
    void skip(int height) { m_rest.translate(0, height); }

    void wrapped(const QString& text, TextStyle style, Tone tone, int maxLines = 200) {
        skip(drawWrapped(m_painter, m_rest, text, style, theme().ink(tone), maxLines));
    }

    void line(const QString& text, TextStyle style, Tone tone, const QString& trailing = {},
              Tone trailingTone = Tone::Muted, Qt::TextElideMode elision = Qt::ElideMiddle) {
        QRectF rect(m_rest.topLeft(), QSizeF(m_rest.width(), lineHeight(style)));
        if (m_painter != nullptr) {
            const double used = drawLine(*m_painter, rect.adjusted(rect.width() * 0.3, 0, 0, 0), trailing,
                                         TextStyle::Small, theme().ink(trailingTone), Qt::AlignRight);
            rect.setWidth(rect.width() - (used > 0 ? used + 8 : 0));
            drawLine(*m_painter, rect, text, style, theme().ink(tone), Qt::AlignLeft, elision);
        }
        skip(lineHeight(style));
    }

    void box(Tone tone) {
        if (m_painter != nullptr) {
            drawBox(*m_painter, m_rect.adjusted(2, 2, -2, -3), 6, theme().wash(tone));
        }
        m_rest.adjust(5, 0, -5, 0);
        skip(9);
    }

    void title() {
        wrapped(m_row.text, TextStyle::Title, Tone::Plain, 3);
        skip(4);
        if (m_painter != nullptr) {
            QRectF rect(m_rest.topLeft(), QSizeF(m_rest.width(), scaled(20)));
            if (!m_row.trailing.isEmpty()) {
                rect.setLeft(rect.left() + drawPill(*m_painter, rect, m_row.trailing, m_row.tone) + 8);
            }
            drawLine(*m_painter, rect, m_row.detail, TextStyle::Small, theme().ink(Tone::Muted));
        }
        skip(scaled(24));
    }

    void step() {
        box(m_row.tone == Tone::Bad ? Tone::Bad : Tone::Muted);
        if (m_painter != nullptr) {
            stepControls();
        }
        m_rest.adjust(scaled(20), 0, -scaled(12), 0);
        wrapped(m_row.text, TextStyle::Code, m_row.switchedOff ? Tone::Muted : Tone::Plain, 3);
        skip(2);
        m_rest.adjust(0, 0, scaled(12), 0);
        wrapped(m_row.detail, TextStyle::Small, m_row.tone, 3);
        skip(5);
    }

    void stepControls() {
        const QColor muted = theme().ink(Tone::Muted);
        drawLine(*m_painter, removeButtonIn(m_rect), QStringLiteral("×"), TextStyle::Body, muted, Qt::AlignHCenter);
        const QRect place = switchIn(m_rect);
        QRectF tick(0, 0, scaled(14), scaled(14));
        tick.moveCenter(QRectF(place).center());
        drawBox(*m_painter, tick, 3, theme().card, muted);
        if (!m_row.switchedOff) {
            drawLine(*m_painter, tick, QStringLiteral("✓"), TextStyle::TinyStrong, theme().ink(Tone::Accent),
                     Qt::AlignHCenter);
        }
        drawLine(*m_painter, place.translated(0, scaled(19)), m_row.trailing, TextStyle::Tiny, muted, Qt::AlignHCenter);
    }

    void entry() {
        skip(3);
        if (m_row.colour) {
            if (m_painter != nullptr) {
                drawBox(*m_painter, QRectF(m_rest.left(), m_rest.top() + scaled(3), scaled(11), scaled(11)), 3,
                        workloadColour(*m_row.colour));
            }
            m_rest.adjust(scaled(18), 0, 0, 0);
        }
        const bool twoLines = !m_row.detail.isEmpty();
        const QString name = withShortNamespace(m_row.text, m_rest.width());
        // Replicas differ only at the end of their names.
        const Qt::TextElideMode elision = name.contains('/') ? Qt::ElideRight : Qt::ElideMiddle;
        line(name, twoLines ? TextStyle::SmallStrong : TextStyle::Small, Tone::Plain, m_row.trailing, m_row.tone,
             elision);
        if (twoLines) {
            line(m_row.detail, TextStyle::Small, Tone::Muted, {}, Tone::Muted, Qt::ElideRight);
        }
    }

    void fact() {
        const int nameWidth = scaled(76);
        if (m_painter != nullptr) {
            drawLine(*m_painter, QRectF(m_rest.topLeft(), QSizeF(nameWidth - 4, lineHeight(TextStyle::Small))),
                     m_row.text, TextStyle::Small, theme().ink(Tone::Muted));
        }
        m_rest.adjust(nameWidth, 0, 0, 0);
        wrapped(m_row.detail, TextStyle::Small, isEmpty(m_row.target) ? Tone::Plain : Tone::Accent);
    }

    void meter() {
        skip(2);
        line(m_row.text, TextStyle::Small, Tone::Plain, m_row.trailing);
        if (m_painter != nullptr) {
            drawBar(*m_painter, QRectF(m_rest.left(), m_rest.top() + 1, m_rest.width(), 5), m_row.share);
        }
        skip(8);
    }

    QPainter* m_painter;
    QRect m_rect;
    const Row& m_row;
    QRect m_rest;
};

} // namespace

int paintRow(QPainter* painter, const QRect& rect, const Row& row) {
    return RowPainter(painter, rect, row).paint();
}

QRect removeButtonIn(const QRect& rect) {
    return {rect.right() - 3 - scaled(22), rect.top() + 6, scaled(22), scaled(22)};
}

QRect switchIn(const QRect& rect) {
    return {rect.left() + 6, rect.top() + 6, scaled(22), scaled(22)};
}

} // namespace whatif::ui
