#include "style/theme.h"

#include <QApplication>
#include <QFile>
#include <QLocale>
#include <QPalette>
#include <QRegularExpression>
#include <QStyle>
#include <QWidget>

#include <algorithm>

namespace whatif::ui {
namespace {

constexpr int bodyPixels = 13;
constexpr std::array toneNames{"plain", "muted", "accent", "good", "warning", "bad"};

// What onStyleChange() connects to. Its name is the style in force, so that Qt signals each change of it.
QObject& styleInForce() {
    static QObject style;
    return style;
}

void setStyleProperty(QWidget* widget, const char* name, const char* value) {
    if (widget->property(name).toString() != QLatin1String(value)) {
        widget->setProperty(name, QString::fromLatin1(value));
        if (widget->testAttribute(Qt::WA_WState_Polished)) {
            widget->style()->unpolish(widget);
            widget->style()->polish(widget);
            widget->updateGeometry();
            widget->update();
        }
    }
}

// In the style sheet, a length in `sp` is one in pixels that grows with the text.
QString withScaledLengths(const QString& sheet) {
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& length : QRegularExpression("(\\d+)sp\\b").globalMatch(sheet)) {
        result += sheet.mid(copied, length.capturedStart() - copied) +
                  QStringLiteral("%1px").arg(scaled(length.captured(1).toInt()));
        copied = length.capturedEnd();
    }
    return result + sheet.mid(copied);
}

const Theme& themeOf(ThemeMode mode) {
    static const Theme light{.mode = ThemeMode::Light,
                             .panel = 0xffffff,
                             .canvas = 0xf3f5f9,
                             .zone = 0xe5eaf2,
                             .shiftedZone = 0xfdeecb,
                             .card = 0xffffff,
                             .inset = 0xf2f4f8,
                             .line = 0xd8dee9,
                             .inks = {0x1b2333, 0x5d6b85, 0x2160e0, 0x147a47, 0xa15c00, 0xc72a3a}};
    static const Theme dark{.mode = ThemeMode::Dark,
                            .panel = 0x181c25,
                            .canvas = 0x11141b,
                            .zone = 0x1a1f2a,
                            .shiftedZone = 0x1a1f2a, // a dark amber is brown, so the edge alone tells
                            .card = 0x262d3b,
                            .inset = 0x222834,
                            .line = 0x363f51,
                            .inks = {0xe5e9f2, 0x98a4ba, 0x74a5ff, 0x56d08f, 0xf0b351, 0xff8590}};
    return mode == ThemeMode::Dark ? dark : light;
}

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.inset, colours.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.ink(Tone::Plain));
        palette.setColor(QPalette::Disabled, role, blend(colours.panel, colours.ink(Tone::Muted), 0.6));
    }
    palette.setColor(QPalette::Base, colours.card);
    palette.setColor(QPalette::AlternateBase, colours.inset);
    palette.setColor(QPalette::ToolTipBase, colours.card);
    palette.setColor(QPalette::PlaceholderText, colours.ink(Tone::Muted));
    palette.setColor(QPalette::Highlight, colours.ink(Tone::Accent));
    palette.setColor(QPalette::HighlightedText, colours.panel);
    palette.setColor(QPalette::Link, colours.ink(Tone::Accent));
    return palette;
}

QString styleSheetOf(const Theme& colours) {
    QFile file(QStringLiteral(":/style/window.qss"));
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const auto define = [&](const QString& name, const QColor& colour) { sheet.replace('@' + name, colour.name()); };
    define("panel", colours.panel);
    define("canvas", colours.canvas);
    define("card", colours.card);
    define("inset", colours.inset);
    define("line", colours.line);
    define("zone", colours.zone);
    for (std::size_t index = 0; index < toneNames.size(); ++index) {
        const QString name = QLatin1String(toneNames[index]);
        const auto tone = static_cast<Tone>(index);
        define(name + "-wash", colours.wash(tone));
        define(name + "-edge", colours.edge(tone));
        define(name, colours.ink(tone));
    }
    sheet.replace("@mode", colours.mode == ThemeMode::Dark ? "dark" : "light");
    return withScaledLengths(sheet);
}

// Left to itself, Qt may take the Japanese forms of the same characters.
QStringList familiesOfScript() {
    if (QLocale().script() != QLocale::SimplifiedHanScript) {
        return {};
    }
    return {"Noto Sans CJK SC", "Source Han Sans SC", "PingFang SC", "Microsoft YaHei UI", "WenQuanYi Micro Hei"};
}

} // namespace

QColor Theme::wash(Tone tone) const {
    if (tone == Tone::Plain || tone == Tone::Muted) {
        return inset;
    }
    return blend(panel, ink(tone), mode == ThemeMode::Dark ? 0.16 : 0.09);
}

QColor Theme::edge(Tone tone) const {
    return blend(panel, ink(tone), 0.35);
}

QColor Theme::gauge(float share) const {
    return share >= nearlyFull ? ink(Tone::Warning) : blend(line, ink(Tone::Muted), 0.75);
}

QColor Theme::heat(double share) const {
    const bool dark = mode == ThemeMode::Dark;
    // Most of the change comes late, where a node is about to turn pods away.
    constexpr double knee = 0.7;
    const QColor busy(dark ? 0x33609f : 0x9dc0ee);
    const QColor full(dark ? 0xb5dcff : 0x17408f);
    share = std::clamp(share, 0.0, 1.0);
    return share < knee ? blend(card, busy, share / knee) : blend(busy, full, (share - knee) / (1 - knee));
}

const Theme& theme() {
    const bool dark = QGuiApplication::palette().color(QPalette::Window).lightness() < 128;
    return themeOf(dark ? ThemeMode::Dark : ThemeMode::Light);
}

void applyTheme(ThemeMode mode, double textScale) {
    // The style sheet wraps the style, so the style is chosen once, before it.
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(QStringLiteral("Fusion"));
    }
    static const QString desktopFamily = QApplication::font().family();
    QFont font = QApplication::font();
    font.setFamilies(QStringList("Inter") + familiesOfScript() + QStringList(desktopFamily));
    font.setPixelSize(qRound(bodyPixels * textScale));
    QApplication::setFont(font);
    QApplication::setPalette(paletteOf(themeOf(mode)));
    qApp->setStyleSheet(styleSheetOf(themeOf(mode)));
    styleInForce().setObjectName(QStringLiteral("%1 %2").arg(static_cast<int>(mode)).arg(textScale));
}

double textScale() {
    return std::max(QApplication::font().pixelSize(), bodyPixels) / static_cast<double>(bodyPixels);
}

int scaled(int length) {
    return qRound(length * textScale());
}

void onStyleChange(QWidget* widget, std::function<void()> changed) {
    QObject::connect(&styleInForce(), &QObject::objectNameChanged, widget, std::move(changed));
}

void setRole(QWidget* widget, const char* role) {
    setStyleProperty(widget, "role", role);
}

void setTone(QWidget* widget, Tone tone) {
    setStyleProperty(widget, "tone", toneNames[static_cast<std::size_t>(tone)]);
}

void useCodeFont(QWidget* widget) {
    setStyleProperty(widget, "face", "code");
}

QFont fontFor(TextStyle style) {
    struct Variation {
        int growth;
        QFont::Weight weight;
    };
    static constexpr std::array<Variation, 9> variations{{{0, QFont::Normal},
                                                          {0, QFont::DemiBold},
                                                          {3, QFont::Bold},
                                                          {-1, QFont::Normal},
                                                          {-1, QFont::DemiBold},
                                                          {-3, QFont::Normal},
                                                          {-3, QFont::DemiBold},
                                                          {-2, QFont::DemiBold},
                                                          {-1, QFont::Normal}}};
    const Variation variation = variations[static_cast<std::size_t>(style)];
    QFont font = QApplication::font();
    font.setPixelSize(scaled(bodyPixels + variation.growth));
    font.setWeight(variation.weight);
    if (style == TextStyle::Heading) {
        font.setCapitalization(QFont::AllUppercase);
    } else if (style == TextStyle::Code) {
        font.setFamilies(QStringList{"DejaVu Sans Mono", "Menlo", "Consolas", "monospace"} + familiesOfScript());
    }
    return font;
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int start, int end) { return qRound(start + (end - start) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor inkOn(const QColor& background) {
    const int brightness = (background.red() * 30 + background.green() * 59 + background.blue() * 11) / 100;
    return brightness > 145 ? 0x141a26 : 0xffffff;
}

QColor workloadColour(int number) {
    // No red, which is kept for what went wrong.
    static constexpr std::array<QRgb, 20> hues{0x4a78d0, 0x4f9d55, 0xeba23f, 0x9a6fcb, 0x35a3ae, 0xd56a9b, 0xa07855,
                                               0xb4bd4a, 0x8fb8f2, 0xf0ae98, 0x5b58b0, 0x8fd3a2, 0xcbaee8, 0x27766f,
                                               0xeed36e, 0x96497f, 0x8bd5de, 0xcf7434, 0xf0b2d2, 0x6d7c2f};
    static constexpr std::array<QRgb, 4> greys{0x9aa6ba, 0x7c889e, 0xb7c0cf, 0x657187};
    return number >= 0 ? hues[number % hues.size()] : greys[(-number - 1) % greys.size()];
}

QString marked(Tone tone, const QString& text) {
    switch (tone) {
    case Tone::Good:
        return QStringLiteral("✓ ") + text;
    case Tone::Warning:
        return QStringLiteral("! ") + text;
    case Tone::Bad:
        return QStringLiteral("✕ ") + text;
    default:
        return text;
    }
}

} // namespace whatif::ui
