#include "analyses/presentation_parts.h"
#include "analyses/presentations.h"
#include "analyses/rule_titles.h"
#include "analysis/review/review.h"
#include "model/language.h"
#include "style/plain_text.h"

namespace whatif::ui {

Presentation present(const Review& reviewed, const Step& change) {
    Presentation presentation =
        startPresentation(reviewed.verdict, {reviewed.headline}, [&](Page& page) { writeReview(page, reviewed); });
    QStringList answers;
    for (const Answer& answer : reviewed.answers) {
        answers << marked(toneFor(answer.verdict),
                          shown(fmt::format("{} {}", describeQuestion(answer.question), answer.text)));
    }
    presentation.summary += "\n\n" + answers.join('\n');
    Sheet worse{Tr::tr("Worse"), {Tr::tr("What"), Tr::tr("Shown by"), Tr::tr("Object")}};
    for (const Regression& each : reviewed.regressions) {
        worse.lines.push_back({{signedEntry(toneFor(each.finding.severity), ruleTitle(each.finding.rule)),
                                {shown(translated(questionName(each.question)))},
                                {shown(each.finding.object)}},
                               each.finding.object,
                               shown(each.text())});
    }
    presentation.sheets.push_back(std::move(worse));
    addNotes(presentation, reviewed.unknowns, reviewed.notes);
    presentation.offer = {Tr::tr("Use as a step"), {change}, false};
    return presentation;
}

} // namespace whatif::ui
