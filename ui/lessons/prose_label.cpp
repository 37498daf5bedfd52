#include "lessons/prose_label.h"

#include "style/plain_text.h"

#include <QLabel>
#include <QLocale>
#include <QRegularExpression>

namespace whatif::ui {
namespace {

QString linesOf(const lessons::Prose& prose) {
    return shownLines(prose.in(QLocale().name().toStdString())).trimmed();
}

} // namespace

QString localised(const lessons::Prose& prose) {
    return linesOf(prose).simplified().remove('`');
}

QLabel* proseLabel(const lessons::Prose& prose, const char* role) {
    static const QRegularExpression code("`([^`]+)`");
    // So that `maxSkew: 1` stays on one line.
    static const QRegularExpression setting("`(\\w{1,16}): ([\\w%]{1,8})`");
    QString html;
    for (const QString& line : linesOf(prose).split('\n', Qt::SkipEmptyParts)) {
        const QString words =
            line.toHtmlEscaped()
                .replace(setting, R"(`\1:&nbsp;\2`)")
                .replace(code, R"(<span style="font-family:'DejaVu Sans Mono',Menlo,Consolas,monospace">\1</span>)");
        html += QStringLiteral("<p style='margin:%1px 0 0 0; line-height:112%'>").arg(html.isEmpty() ? 0 : 8) + words +
                "</p>";
    }
    QLabel* label = wrappedLabel({}, role);
    label->setTextFormat(Qt::RichText);
    label->setText(html);
    label->setAccessibleName(localised(prose));
    return label;
}

} // namespace whatif::ui
