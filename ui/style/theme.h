#pragma once

#include <QColor>
#include <QFont>

#include <array>
#include <cstdint>
#include <functional>

class QWidget;

namespace whatif::ui {

enum class ThemeMode : std::uint8_t { Light, Dark };
enum class Tone : std::uint8_t { Plain, Muted, Accent, Good, Warning, Bad };
enum class TextStyle : std::uint8_t { Body, Strong, Title, Small, SmallStrong, Tiny, TinyStrong, Heading, Code };

// The share of a node's room from which it is shown as a warning.
constexpr float nearlyFull = 0.9F;

struct Theme {
    ThemeMode mode = ThemeMode::Light;
    QColor panel;
    QColor canvas;
    QColor zone;
    QColor shiftedZone;
    QColor card;
    QColor inset;
    QColor line;
    std::array<QColor, 6> inks; // by tone

    QColor ink(Tone tone) const { return inks[static_cast<std::size_t>(tone)]; }
    // A background on which the tone's ink reads well.
    QColor wash(Tone tone) const;
    // The border of a wash.
    QColor edge(Tone tone) const;
    // For the used part of a bar.
    QColor gauge(float share) const;
    // For a share of a node's room, from 0 to 1. It runs from faint to strong, so it reads in grey too.
    QColor heat(double share) const;
};

// The one that matches the application's palette.
const Theme& theme();
// A `textScale` above 1 is large text, for a projector.
void applyTheme(ThemeMode mode, double textScale = 1);
double textScale();
// A length that is to grow with the text.
int scaled(int length);
// Calls `changed` after each change of theme or text size, for as long as the widget lives.
void onStyleChange(QWidget* widget, std::function<void()> changed);

// Each names a look in resources/style/window.qss, which lists the roles.
void setRole(QWidget* widget, const char* role);
void setTone(QWidget* widget, Tone tone);
// Fixed-width text that, unlike a font set by hand, follows the text size.
void useCodeFont(QWidget* widget);

QFont fontFor(TextStyle style);
QColor blend(const QColor& from, const QColor& to, double share);
// Black or white, whichever reads on it.
QColor inkOn(const QColor& background);
// Numbers from 0 up are hues, which repeat. Negative ones are greys.
QColor workloadColour(int number);
// With the sign that says the same as the tone's colour.
QString marked(Tone tone, const QString& text);

} // namespace whatif::ui
