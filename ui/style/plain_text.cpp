#include "style/plain_text.h"

#include "model/text.h"

#include <QLabel>
#include <QLocale>
#include <QRegularExpression>

namespace whatif::ui {

QString shown(std::string_view text) {
    return QString::fromStdString(printable(text));
}

QString shown(Symbol text) {
    return shown(text.str());
}

QString shownLines(std::string_view text) {
    return QString::fromStdString(joinEach(split(text, '\n'), "\n", printable));
}

QString plainToolTip(const QString& text) {
    // Qt wraps rich text into a narrow column, which suits only long lines.
    const bool wraps = std::ranges::any_of(text.split('\n'), [](const QString& line) { return line.size() > 90; });
    return text.isEmpty() ? text
                          : QStringLiteral("<p style='white-space:%1'>%2</p>")
                                .arg(QLatin1String(wraps ? "pre-wrap" : "pre"), text.toHtmlEscaped());
}

QString plainMenuText(QString text) {
    return text.replace('&', QStringLiteral("&&"));
}

QString withoutMnemonic(QString text) {
    return text.remove(QRegularExpression(R"(\(&.\)|&)"));
}

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", QString::fromLatin1(role));
    label->setText(text);
    return label;
}

QLabel* wrappedLabel(const QString& text, const char* role) {
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QString countOf(qint64 count, const QString& one, const QString& many) {
    return count == 1 ? one : many.arg(QLocale().toString(count));
}

QString podCount(qint64 count) {
    return countOf(count, Tr::tr("1 pod"), Tr::tr("%1 pods"));
}

QString nodeCount(qint64 count) {
    return countOf(count, Tr::tr("1 node"), Tr::tr("%1 nodes"));
}

QString dotted(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

} // namespace whatif::ui
