#include "sharing/report.h"

#include "analysis/explain.h"
#include "analysis/fixes/fix.h"
#include "document/scene.h"
#include "model/language.h"
#include "panels/input_notes.h"
#include "scenario/addon_findings.h"
#include "scenario/script.h"
#include "style/plain_text.h"

#include <QBuffer>
#include <QFile>
#include <QRegularExpression>

namespace whatif::ui {
namespace {

constexpr qsizetype mostRows = 200;

struct Section {
    QString title;
    QStringList header;
    QList<QStringList> rows;
    qsizetype leftOut = 0;
    QString summary;

    // Only the rows that will be shown are worked out.
    template <class Items, class MakeRow>
    Section& with(const Items& items, const MakeRow& makeRow) {
        for (const auto& item : items) {
            if (rows.size() < mostRows) {
                rows << makeRow(item);
            } else {
                ++leftOut;
            }
        }
        return *this;
    }
};

// All of it is plain text.
struct Report {
    QString title;
    QString facts;
    std::optional<Verdict> verdict; // none without steps
    QString headline;
    std::vector<Section> sections;
    QString commands;
};

Section stepsSection(const Outcome& outcome) {
    int number = 0;
    return Section{Tr::tr("Steps"), {Tr::tr("No."), Tr::tr("Step"), Tr::tr("Result"), Tr::tr("What happens")}}.with(
        outcome.steps, [&](const StepOutcome& step) {
            return QStringList{QString::number(++number), shown(step.step.command()),
                               shown(translated(stepResultName(step.result))),
                               shown(step.message.empty() ? step.brief : step.message)};
        });
}

Section findingsSection(const Outcome& outcome) {
    const QStringList severities{Tr::tr("error"), Tr::tr("warning"), Tr::tr("note")};
    return Section{Tr::tr("Findings"), {Tr::tr("Severity"), Tr::tr("Object"), Tr::tr("Finding")}}
        .with(outcome.findings,
              [&](const Finding& finding) {
                  return QStringList{severities[static_cast<int>(finding.severity)], shown(finding.object),
                                     shown(finding.message)};
              })
        .with(outcome.unknowns,
              [](const std::string& unknown) { return QStringList{Tr::tr("not known"), {}, shown(unknown)}; });
}

Section pendingSection(const Outcome& outcome) {
    std::vector<PodId> pods = unscheduledPods(outcome.after);
    const auto isNew = [&](PodId pod) { return pod.index >= outcome.before.podCapacity(); };
    sortPending(pods, outcome.after, outcome.before);
    Explainer explainer(outcome.after);
    return Section{Tr::tr("Pending pods at the end"), {Tr::tr("Pod"), Tr::tr("Since"), Tr::tr("Why")}}.with(
        pods, [&](PodId pod) {
            return QStringList{shown(outcome.after[pod].qualifiedName()),
                               isNew(pod) ? Tr::tr("the steps") : Tr::tr("before"),
                               shown(explainer.explain(pod).summary)};
        });
}

Section budgetsSection(const Outcome& outcome) {
    std::vector<BudgetOutcome> budgets = budgetOutcomes(outcome);
    std::ranges::stable_sort(budgets, {}, [&](const BudgetOutcome& each) {
        return each.lowestHealthy - outcome.after[each.budget].status.desiredHealthy;
    });
    return Section{Tr::tr("Disruption budgets"),
                   {Tr::tr("Budget"), Tr::tr("Needs"), Tr::tr("Lowest healthy"), Tr::tr("Healthy at the end"),
                    Tr::tr("Disruptions allowed")}}
        .with(budgets, [&](const BudgetOutcome& each) {
            const Budget& budget = outcome.after[each.budget];
            return QStringList{shown(budget.meta.qualifiedName()), QString::number(budget.status.desiredHealthy),
                               QString::number(each.lowestHealthy), QString::number(budget.status.currentHealthy),
                               QString::number(budget.status.disruptionsAllowed)};
        });
}

Section addonSection(const AddonReport& report) {
    const auto cellsOf = [](const std::vector<std::string>& row) {
        QStringList cells;
        std::ranges::transform(row, std::back_inserter(cells), [](const std::string& cell) { return shown(cell); });
        return cells;
    };
    return Section{.title = shown(report.title), .header = cellsOf(report.columns), .summary = shown(report.summary)}
        .with(report.rows, cellsOf);
}

Report gather(const Snapshot& snapshot, const Outcome& outcome) {
    const Seconds time = snapshot.baseline->time;
    const std::vector<Step> steps = stepsOf(outcome);
    Report report{
        .title = Tr::tr("What if, on %1").arg(snapshot.name),
        .facts = dotted({Tr::tr("Simulated by kubewhatif"),
                         time == 0 ? QString() : Tr::tr("the cluster as of %1").arg(shown(formatTimestamp(time))),
                         nodeCount(std::ssize(outcome.before.nodes())), Tr::tr("seed %1").arg(outcome.options.seed),
                         outcome.options.strict ? "--strict" : "",
                         outcome.options.assumeComplete ? "--assume-complete" : ""}),
        .verdict = steps.empty() ? std::nullopt : std::optional(outcome.verdict),
        .headline = shown(outcome.headline + ' ' + describeAddonsOff(outcome)).trimmed(),
        .sections = {stepsSection(outcome), findingsSection(outcome), pendingSection(outcome), budgetsSection(outcome),
                     Section{Tr::tr("The input"), {Tr::tr("Note"), Tr::tr("Detail")}}.with(
                         inputNotes(snapshot), [](const Row& row) { return QStringList{row.text, row.detail}; })},
        .commands = QString::fromStdString(kubectlLines(steps))};
    std::ranges::transform(outcome.reports, std::inserter(report.sections, report.sections.begin() + 2), addonSection);
    std::erase_if(report.sections,
                  [](const Section& section) { return section.rows.empty() && section.summary.isEmpty(); });
    return report;
}

QString verdictWord(Verdict verdict) {
    const QString word = shown(translated(verdictName(verdict)));
    return Tr::tr("%1.").arg(word.left(1).toUpper() + word.mid(1));
}

QString moreRows(const Section& section) {
    return Tr::tr("And %L1 more.").arg(section.leftOut);
}

QString asMarkdown(const Report& report) {
    const auto text = [](QString plain) {
        return plain.replace(QRegularExpression(R"(([\\`*_<>\[\]|&~$#@]))"), R"(\\1)").replace('\n', ' ');
    };
    const auto row = [&](QStringList cells) {
        std::ranges::transform(cells, cells.begin(), text);
        return "| " + cells.join(" | ") + " |\n";
    };
    QString page = "# " + text(report.title) + "\n\n" + text(report.facts) + "\n\n";
    if (report.verdict) {
        page += "**" + verdictWord(*report.verdict) + "** " + text(report.headline) + "\n\n";
    }
    for (const Section& section : report.sections) {
        page +=
            "## " + text(section.title) + "\n\n" + (section.summary.isEmpty() ? "" : text(section.summary) + "\n\n");
        page += row(section.header) + QString("|---").repeated(section.header.size()) + "|\n";
        for (const QStringList& cells : section.rows) {
            page += row(cells);
        }
        page += section.leftOut > 0 ? "\n" + moreRows(section) + "\n\n" : QStringLiteral("\n");
    }
    if (!report.commands.isEmpty()) {
        QString fence = "```";
        while (report.commands.contains(fence)) {
            fence += '`';
        }
        page += "## " + Tr::tr("Commands") + "\n\n" + fence + "sh\n" + report.commands + '\n' + fence + '\n';
    }
    return page;
}

QString element(const char* tag, const QString& plain) {
    return QStringLiteral("<%1>%2</%1>").arg(QLatin1String(tag), plain.toHtmlEscaped());
}

QString asHtml(const Section& section) {
    const auto row = [](const QStringList& cells, const char* tag) {
        QString html = "<tr>";
        for (const QString& cell : cells) {
            html += element(tag, cell);
        }
        return html + "</tr>\n";
    };
    QString html = element("h2", section.title) + (section.summary.isEmpty() ? "" : element("p", section.summary)) +
                   "\n<table>\n" + row(section.header, "th");
    for (const QStringList& cells : section.rows) {
        html += row(cells, "td");
    }
    return html + "</table>\n" + (section.leftOut > 0 ? element("p", moreRows(section)) : QString());
}

QString asHtml(const Report& report, const QImage& map) {
    QFile style(":/style/report.css");
    style.open(QIODevice::ReadOnly);
    QBuffer picture;
    map.save(&picture, "PNG");
    QString page = "<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\">\n"
                   "<meta name=\"viewport\" content=\"width=device-width\">\n"
                   "<meta http-equiv=\"Content-Security-Policy\" "
                   "content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n" +
                   element("title", report.title) + "\n<style>\n" + QString::fromUtf8(style.readAll()) +
                   "</style></head><body>\n" + element("h1", report.title) + element("small", report.facts) + '\n';
    if (report.verdict) {
        page += QStringLiteral("<p class=\"verdict %1\">%2 %3</p>\n")
                    .arg(shown(verdictName(*report.verdict)), element("b", verdictWord(*report.verdict)),
                         report.headline.toHtmlEscaped());
    }
    page += map.isNull() ? QString()
                         : QStringLiteral("<img alt=\"%1\" src=\"data:image/png;base64,%2\">\n")
                               .arg(Tr::tr("The map of the cluster").toHtmlEscaped(),
                                    QString::fromLatin1(picture.data().toBase64()));
    for (const Section& section : report.sections) {
        page += asHtml(section);
    }
    if (!report.commands.isEmpty()) {
        page += element("h2", Tr::tr("Commands")) + element("pre", report.commands);
    }
    return page + "\n</body></html>\n";
}

} // namespace

QString writeReport(const Snapshot& snapshot, const Outcome& outcome, const QImage& map, ReportFormat format) {
    const Report report = gather(snapshot, outcome);
    return format == ReportFormat::Html ? asHtml(report, map) : asMarkdown(report);
}

} // namespace whatif::ui
