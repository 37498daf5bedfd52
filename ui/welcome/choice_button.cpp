#include "welcome/choice_button.h"

#include "style/drawing.h"
#include "style/plain_text.h"

#include <QKeyEvent>
#include <QPainter>

namespace whatif::ui {
namespace {

constexpr int cardLines = 2;

} // namespace

ChoiceButton::ChoiceButton(Look look, const QString& title, const QString& detail, const QString& badge, Tone badgeTone)
    : m_look(look), m_title(title), m_badge(badge), m_badgeTone(badgeTone) {
    setText(plainMenuText(title));
    setAccessibleDescription(detail);
    setToolTip(plainToolTip(title + '\n' + detail));
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize ChoiceButton::sizeHint() const {
    const int detail = lineHeight(TextStyle::Small);
    return {scaled(240),
            lineHeight(TextStyle::Strong) + (m_look == Look::Card ? cardLines * detail + 24 : detail + 10)};
}

void ChoiceButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& colours = theme();
    const bool card = m_look == Look::Card;
    const QColor usualEdge = card ? colours.line : QColor();
    drawBox(painter, rect(), card ? 8 : 6, underMouse() || hasFocus() ? colours.wash(Tone::Accent) : colours.card,
            hasFocus() ? colours.ink(Tone::Accent) : usualEdge);
    QRectF rest = card ? rect().adjusted(14, 11, -12, 0) : rect().adjusted(8, 5, -8, 0);
    rest.setHeight(lineHeight(TextStyle::Strong));
    const double badge = m_badge.isEmpty() ? 0 : drawPill(painter, rest, m_badge, m_badgeTone, Qt::AlignRight) + 6;
    drawLine(painter, rest.adjusted(0, 0, -badge, 0), m_title, TextStyle::Strong, colours.ink(Tone::Accent),
             Qt::AlignLeft, Qt::ElideMiddle);
    rest.translate(0, rest.height());
    if (card) {
        drawWrapped(&painter, rest.translated(0, 3), accessibleDescription(), TextStyle::Small,
                    colours.ink(Tone::Muted), cardLines);
    } else {
        drawLine(painter, rest, accessibleDescription(), TextStyle::Small, colours.ink(Tone::Muted), Qt::AlignLeft,
                 Qt::ElideMiddle);
    }
}

void ChoiceButton::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

} // namespace whatif::ui
