#include "panels/input_notes.h"

#include "style/plain_text.h"

#include <QLocale>

namespace whatif::ui {
namespace {

void addCounts(std::vector<Row>& rows, const QString& title, const std::map<std::string, int>& counts) {
    QStringList parts;
    for (const auto& [name, count] : counts) {
        parts << QStringLiteral("%1\u00a0%2").arg(shown(name), QLocale().toString(count));
    }
    if (!parts.empty()) {
        rows.push_back(noteRow(Tone::Muted, title, dotted(parts)));
    }
}

void addEach(std::vector<Row>& rows, Tone tone, const QString& title, const std::vector<std::string>& sentences) {
    for (const std::string& sentence : sentences) {
        rows.push_back(noteRow(tone, title, shown(sentence)));
    }
}

void addAgreement(std::vector<Row>& rows, const Agreement& agreement) {
    const auto add = [&](Tone tone, const QString& title, const std::vector<Agreement::Difference>& differences) {
        for (const auto& [object, cluster, ours] : differences) {
            rows.push_back(noteRow(tone, title.arg(shown(object)),
                                   Tr::tr("It says: %1\nWe say: %2").arg(shown(cluster), shown(ours))));
        }
    };
    add(Tone::Warning, Tr::tr("The cluster disagrees about %1"), agreement.differing);
    if (const auto agreed = agreement.checked - std::ssize(agreement.differing); agreed > 0) {
        rows.push_back(noteRow(Tone::Good, countOf(agreed, Tr::tr("1 check agrees"), Tr::tr("%1 checks agree")),
                               Tr::tr("Our answers are held against the cluster's own: the reasons on its Pending "
                                      "pods, and the status of its budgets.")));
    }
    add(Tone::Muted, Tr::tr("The cluster's answer for %1 is from an earlier state"), agreement.stale);
}

} // namespace

Row noteRow(Tone tone, const QString& title, const QString& detail) {
    return {.look = Row::Look::Note, .text = marked(tone, title), .detail = detail, .tone = tone};
}

std::vector<Row> inputNotes(const Snapshot& snapshot) {
    const Baseline& baseline = *snapshot.baseline;
    std::vector<Row> rows;
    rows.reserve(baseline.rejected.size());
    for (const RejectedObject& rejected : baseline.rejected) {
        rows.push_back(noteRow(Tone::Bad, Tr::tr("The API server would refuse %1").arg(shown(rejected.object)),
                               shown(rejected.where + ": " + rejected.message)));
    }
    for (const MissingKind& missing : baseline.missing) {
        const QString kind = shown(missing.kind);
        rows.push_back(noteRow(Tone::Warning,
                               missing.denial.empty()
                                   ? Tr::tr("No %1 in the input").arg(kind)
                                   : Tr::tr("%1 could not be read: %2").arg(kind, shown(missing.denial)),
                               shown(missing.consequence)));
    }
    for (const DeniedKind& denied : baseline.origin.denied) {
        if (!baseline.lacks(denied.kind)) {
            rows.push_back(
                noteRow(Tone::Muted, Tr::tr("%1 could not be read").arg(shown(denied.kind)), shown(denied.reason)));
        }
    }
    addEach(rows, Tone::Warning, Tr::tr("The input looks incomplete"), baseline.gaps);
    addEach(rows, Tone::Warning, Tr::tr("Warning"), baseline.warnings);
    addAgreement(rows, snapshot.agreement);
    addEach(rows, Tone::Muted, Tr::tr("Assumed"), baseline.assumptions);
    addCounts(rows, Tr::tr("Read"), baseline.counts);
    addCounts(rows, Tr::tr("Kinds passed over"), baseline.skippedKinds);
    addCounts(rows, Tr::tr("Fields passed over"), baseline.unknownFields);
    return rows;
}

} // namespace whatif::ui
