#include "map/lettering.h"

#include <QPainter>

#include <cmath>

namespace whatif::ui {

Lettering::Lettering() {
    refresh();
}

void Lettering::refresh() {
    constexpr qsizetype mostTexts = 8000;
    for (std::size_t style = 0; style < m_faces.size(); ++style) {
        QFont font = fontFor(static_cast<TextStyle>(style));
        // Kerning and ligatures would double the cost of a new label. Scripts that need shaping still get it.
        font.setStyleStrategy(QFont::PreferNoShaping);
        font.setKerning(false);
        if (Face& face = m_faces[style]; face.height == 0 || font != face.font || face.texts.size() > mostTexts) {
            face = {font, QFontMetricsF(font).height()};
        }
    }
}

const QStaticText& Lettering::shaped(const QString& text, Face& face) {
    auto found = face.texts.find(text);
    if (found == face.texts.end()) {
        found = face.texts.insert(text, QStaticText(text));
        found->setTextFormat(Qt::PlainText);
        found->prepare({}, face.font);
    }
    return *found;
}

double Lettering::width(const QString& text, TextStyle style) {
    Face& face = m_faces.at(static_cast<std::size_t>(style));
    double total = 0;
    for (const QChar letter : text) {
        if (letter.script() > QChar::Script_Latin || letter.isMark() || letter.isSurrogate()) {
            return shaped(text, face).size().width();
        }
        double& advance = face.advances[letter];
        advance = advance > 0 ? advance : QFontMetricsF(face.font).horizontalAdvance(letter);
        total += advance;
    }
    return total;
}

// By whole letters, so that the same few results serve every width that a zoom passes through.
QString Lettering::cut(const QString& text, TextStyle style, double room, Qt::TextElideMode elision) {
    const double whole = width(text, style);
    if (whole <= room || elision == Qt::ElideNone) {
        return text;
    }
    for (auto kept = static_cast<qsizetype>(static_cast<double>(text.size()) * room / whole) - 1; kept > 0; --kept) {
        const qsizetype middle = elision == Qt::ElideMiddle ? std::min<qsizetype>(kept / 2, 5) : 0;
        const qsizetype tail = elision == Qt::ElideLeft ? kept : middle;
        if (QString shorter = text.left(kept - tail) + QChar(0x2026) + text.right(tail);
            width(shorter, style) <= room) {
            return shorter;
        }
    }
    return {};
}

double Lettering::draw(QPainter& painter, const QRectF& rect, const QString& text, TextStyle style,
                       const QColor& colour, Qt::Alignment alignment, Qt::TextElideMode elision) {
    const QString fitting = text.isEmpty() || rect.width() <= 0 ? QString() : cut(text, style, rect.width(), elision);
    if (fitting.isEmpty()) {
        return 0;
    }
    Face& face = m_faces.at(static_cast<std::size_t>(style));
    const QStaticText& line = shaped(fitting, face);
    const double taken = line.size().width();
    const double share = alignment.testFlag(Qt::AlignHCenter) ? 0.5 : alignment.testFlag(Qt::AlignRight);
    // A fallback font, as for Chinese, makes a line taller, mostly above its baseline.
    const double height = line.size().height() > face.height + 1 ? line.size().height() + 1 : face.height;
    painter.setFont(face.font);
    painter.setPen(colour);
    painter.drawStaticText(
        QPointF(std::round(rect.left() + share * (rect.width() - taken)), std::round(rect.center().y() - height / 2)),
        line);
    return taken;
}

} // namespace whatif::ui
