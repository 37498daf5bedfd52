#pragma once

#include "style/theme.h"

#include <QHash>
#include <QStaticText>

class QPainter;

namespace whatif::ui {

// Draws single lines of plain text, and keeps their glyphs. A frame of the map has a thousand short labels, and shaping
// each anew would take most of its time.
class Lettering {
public:
    Lettering();

    // Call before each picture. It follows the text size, and keeps the store small.
    void refresh();
    // Latin text is measured letter by letter, as most of what is measured is never drawn.
    double width(const QString& text, TextStyle style);
    // Cut to fit and centred vertically. Returns the width that it took.
    double draw(QPainter& painter, const QRectF& rect, const QString& text, TextStyle style, const QColor& colour,
                Qt::Alignment alignment, Qt::TextElideMode elision);

private:
    struct Face {
        QFont font;
        double height = 0;
        QHash<QString, QStaticText> texts;
        QHash<QChar, double> advances;
    };

    static const QStaticText& shaped(const QString& text, Face& face);
    QString cut(const QString& text, TextStyle style, double room, Qt::TextElideMode elision);

    std::array<Face, 9> m_faces; // by style
};

} // namespace whatif::ui
