#include "editors/step_completion.h"

#include "addons/addon.h"
#include "addons/addon_words.h"
#include "editors/vocabulary.h"
#include "scenario/verb.h"
#include "scheduler/plugin.h"
#include "simulation/pressure.h"
#include "style/plain_text.h"

#include <QRegularExpression>

namespace whatif::ui {
namespace {

const QStringList commonKinds{"node",    "pod",        "deployment", "statefulset", "daemonset",     "job",
                              "cronjob", "replicaset", "pdb",        "namespace",   "priorityclass", "pvc"};
constexpr FlagSpec namespaceFlag{"namespace", true, 'n'};

QStringList withSuffix(QStringList words, const QString& suffix) {
    for (QString& word : words) {
        word += suffix;
    }
    return words;
}

// A step as far as it has been typed. It need not parse yet.
struct PartialStep {
    explicit PartialStep(const QString& typed) {
        QStringList words = typed.section(QRegularExpression(";|&&"), -1).split(' ');
        last = words.takeLast();
        words.removeAll(QString());
        for (const char* lead : {"kubectl", "whatif"}) {
            words = words.mid(words.value(0) == lead ? 1 : 0);
        }
        std::ranges::for_each(words, [this](const QString& word) { take(word); });
    }

    std::vector<FlagSpec> flags() const {
        std::vector<FlagSpec> all = verb != nullptr ? verb->flags : std::vector<FlagSpec>();
        all.push_back(namespaceFlag);
        return all;
    }

    // Its long name, if the word is a flag that takes a value.
    QString valueFlag(const QString& word) const {
        for (const FlagSpec& flag : flags()) {
            if (flag.takesValue && (word == "--" + shown(flag.name) || word == QString('-') + flag.letter)) {
                return shown(flag.name);
            }
        }
        return {};
    }

    const Verb* verb = nullptr;
    QStringList operands; // until the verb is known, its words so far
    QString ns;
    QString openFlag; // the flag whose value the last word is
    QString last;

private:
    void take(const QString& word) {
        if (!openFlag.isEmpty()) {
            ns = std::exchange(openFlag, {}) == "namespace" ? word : ns;
        } else if (word.startsWith('-')) {
            openFlag = valueFlag(word);
            ns = valueFlag(word.section('=', 0, 0)) == "namespace" ? word.section('=', 1) : ns;
        } else {
            operands << word;
            const QString lead = verb != nullptr ? shown(verb->name) + ' ' : QString();
            if (const Verb* named = findVerb((lead + operands.join(' ')).toStdString())) {
                verb = named;
                operands.clear();
            }
        }
    }
};

class StepCompleter {
public:
    StepCompleter(const Cluster& cluster, Symbol ns, const QString& typed)
        : m_cluster(cluster), m_step(typed), m_ns(m_step.ns.isEmpty() ? ns : Symbol(m_step.ns.toStdString())),
          m_end(typed.size()) {}

    Completion complete() const {
        const QString& word = m_step.last;
        if (!m_step.openFlag.isEmpty()) {
            return flagValue(m_step.openFlag, word);
        }
        if (word.startsWith('-')) {
            return word.contains('=') ? flagValue(m_step.valueFlag(word.section('=', 0, 0)), word.section('=', 1))
                                      : offer(flagNames(), word);
        }
        Completion completion = m_step.verb != nullptr ? operand() : Completion{m_end - word.size()};
        if (completion.start == m_end - word.size()) {
            completion.words = wordsMatching(verbWords(), word) + completion.words;
        }
        return completion;
    }

private:
    Completion offer(const QStringList& words, const QString& typed) const {
        return {m_end - typed.size(), wordsMatching(words, typed)};
    }
    bool verbIs(const QStringList& names) const { return names.contains(shown(m_step.verb->name)); }

    // What is left of each verb that begins as the step does.
    QStringList verbWords() const {
        const QStringList given =
            (m_step.verb != nullptr ? QStringList(shown(m_step.verb->name)) : QStringList()) + m_step.operands;
        const QString lead = withSuffix(given, " ").join(QString());
        QStringList words;
        for (const Verb& verb : allVerbs()) {
            if (const QString name = shown(verb.name); name.startsWith(lead)) {
                words << name.mid(lead.size()) + ' ';
            }
        }
        return words;
    }

    QStringList flagNames() const {
        QStringList names;
        for (const FlagSpec& flag : m_step.flags()) {
            names << "--" + shown(flag.name) + (flag.takesValue ? '=' : ' ');
        }
        return names << "--dry-run=server ";
    }

    Completion flagValue(const QString& flag, const QString& typed) const {
        if (flag == "selector" || flag == "pod-selector") {
            const bool ofPods = flag == "pod-selector" || verbIs({"create pdb"}) || kind() != Node::kind;
            return label(ofPods ? LabelScope::podsIn(m_ns) : LabelScope(), typed.section(',', -1));
        }
        const std::map<QString, std::function<QStringList()>> sources{
            {"namespace", [this] { return namespaceNames(m_cluster); }},
            {"like", [this] { return objectNames(m_cluster, Node::kind); }},
            {"zone", [this] { return zoneNames(m_cluster); }},
            {"type", [] { return QStringList{"strategic", "merge", "json"}; }}};
        if (flag == "requests" || flag == "limits") {
            return offer(withSuffix(resourceNames(m_cluster), "="), typed.section(',', -1));
        }
        return offer(sources.contains(flag) ? withSuffix(sources.at(flag)(), " ") : QStringList(), typed);
    }

    Completion label(const LabelScope& scope, const QString& typed) const {
        if (!typed.contains('=')) {
            return offer(withSuffix(labelKeys(m_cluster, scope), "="), typed);
        }
        return offer(labelValues(m_cluster, scope, typed.section('=', 0, 0).remove('!')), typed.section('=', -1));
    }

    Completion taint(const QString& typed) const {
        if (typed.contains(':')) {
            return offer({"NoSchedule ", "PreferNoSchedule ", "NoExecute "}, typed.section(':', -1));
        }
        return typed.contains('=')
                   ? offer(withSuffix(taintValues(m_cluster, typed.section('=', 0, 0)), ":"), typed.section('=', 1))
                   : offer(taintKeys(m_cluster), typed);
    }

    // What follows the objects, for the verbs that take KEY=VALUE.
    QStringList settings() const {
        QStringList words;
        if (verbIs({"condition"})) {
            for (const QString& type : conditionTypes(m_cluster)) {
                words << type + "=True" << type + "=False" << type + "=Unknown";
            }
        } else if (verbIs({"metric"})) {
            const QString object = m_step.operands.mid(0, m_step.operands.front().contains('/') ? 1 : 2).join('/');
            const WorkloadId id =
                workloadNamed(m_cluster, object.section('/', 0, 0) + '/' + shown(m_ns) + '/' + object.section('/', 1));
            words = withSuffix(id.valid() ? metricNames(m_cluster, m_cluster[id]) : QStringList{"cpu", "memory"}, "=");
        } else if (verbIs({"pressure"})) {
            std::ranges::for_each(evictionSignals(), [&](const Signal& signal) { words << shown(signal.name) + '='; });
        } else if (verbIs({"usage"})) {
            words = {"cpu=", "memory=", "ephemeral-storage="};
        } else if (verbIs({"configure"}) && m_step.operands.front() == "scheduler") {
            words = {"scoringStrategy=LeastAllocated", "scoringStrategy=MostAllocated", "percentageOfNodesToScore="};
            for (const Plugin& plugin : defaultPlugins()) {
                words << (plugin.scorer != nullptr ? "weight." + shown(plugin.name) + '='
                                                   : "disable=" + shown(plugin.name));
            }
        } else if (verbIs({"configure"})) {
            words = settingWords(m_cluster, m_step.operands.front());
        }
        return words;
    }

    // The kind of the objects that the step is about.
    std::string_view kind() const {
        if (verbIs({"cordon", "uncordon", "drain", "condition", "pressure"})) {
            return Node::kind;
        }
        if (verbIs({"evict"})) {
            return Pod::kind;
        }
        const auto named = findKind(m_step.operands.value(0, m_step.last).section('/', 0, 0).toStdString());
        return named ? named->kind : std::string_view();
    }

    // With the namespace of each, when the step names none and it is in another.
    QStringList names(const QString& typed) const {
        QStringList words;
        const auto add = [&, part = typed.toLower().toStdString()](Symbol ns, const std::string& name) {
            const bool elsewhere = !ns.empty() && ns != m_ns;
            if (words.size() < 2000 && (!elsewhere || m_step.ns.isEmpty()) && name.find(part) != std::string::npos) {
                words << shown(name) + (elsewhere ? " -n " + shown(ns) : QString()) + ' ';
            }
        };
        if (kind() == Pod::kind) {
            std::ranges::for_each(m_cluster.pods(), [&](PodId id) { add(m_cluster[id].ns(), m_cluster[id].name); });
        } else if (!kind().empty()) {
            for (const ObjectRef& object : listObjects(m_cluster, kind(), {}, Selector::everything())) {
                add(object.ns, object.name);
            }
        }
        words.sort();
        return words;
    }

    QStringList firstOperands() const {
        if (verbIs({"fail", "recover"})) {
            return {"node ", "zone "};
        }
        if (verbIs({"shift", "taint"})) {
            return {verbIs({"taint"}) ? "node " : "zone "};
        }
        if (verbIs({"configure"})) {
            QStringList words{"scheduler ", "kubelet "};
            std::ranges::for_each(allAddons(), [&](const Addon& addon) { words << shown(addon.name) + ' '; });
            return words;
        }
        if (verbIs({"scale", "metric"})) {
            return {"deployment/", "statefulset/", "replicaset/"};
        }
        return shown(m_step.verb->usage).contains("KIND") ? withSuffix(commonKinds, "/") : QStringList();
    }

    Completion operand() const {
        const QString& word = m_step.last;
        const QStringList& given = m_step.operands;
        if (verbIs({"traffic"})) {
            return offer(given.size() < 2 ? withSuffix(trafficEnds(m_cluster), " ") : QStringList(), word);
        }
        const bool kindIsImplied = verbIs({"cordon", "uncordon", "drain", "condition", "pressure", "evict"});
        if (given.empty() && !kindIsImplied) {
            const QString name = word.section('/', 1);
            return word.contains('/') ? offer(names(name), name) : offer(firstOperands(), word);
        }
        if (given.value(0) == "zone") {
            return offer(withSuffix(zoneNames(m_cluster), " "), word);
        }
        const bool named = given.size() > (kindIsImplied || given.front().contains('/') ? 0 : 1);
        if (verbIs({"configure"}) || (named && verbIs({"condition", "pressure", "usage", "metric"}))) {
            return offer(settings(), word);
        }
        if (named && verbIs({"taint"})) {
            return taint(word);
        }
        if (named && verbIs({"label"})) {
            return label(kind() == Node::kind ? LabelScope() : LabelScope::podsIn(m_ns), word);
        }
        // Once it has an object, more names are offered only to one who begins another.
        return offer(named && word.isEmpty() ? QStringList() : names(word), word);
    }

    const Cluster& m_cluster;
    PartialStep m_step;
    Symbol m_ns;
    qsizetype m_end;
};

} // namespace

Completion completeStep(const Cluster& cluster, Symbol ns, const QString& typed) {
    return StepCompleter(cluster, ns, typed).complete();
}

QString usageOfStep(const QString& typed) {
    const Verb* verb = PartialStep(typed).verb;
    return verb != nullptr ? shown(verb->usage) : QString();
}

} // namespace whatif::ui
