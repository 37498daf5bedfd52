#include "editors/budget_forms.h"

#include "document/document.h"
#include "editors/label_inputs.h"
#include "formats/decode.h"
#include "model/label_syntax.h"
#include "model/text.h"
#include "scenario/object_json.h"
#include "simulation/budget_status.h"
#include "style/plain_text.h"

namespace whatif::ui {
namespace {

const QStringList bounds{"minAvailable", "maxUnavailable"};

std::string amountOfPodsProblem(std::string_view text) {
    const bool percent = text.ends_with('%');
    const auto number = parseInteger(text.substr(0, text.size() - (percent ? 1 : 0)));
    const bool valid = number >= 0 && number <= (percent ? 100 : std::numeric_limits<std::int32_t>::max());
    return valid ? "" : Tr::tr("give a number of pods, or a percentage such as 25%").toStdString();
}

// The form shows the two bounds as a choice and one amount.
QJsonValue withBoundChosen(const QJsonValue& spec) {
    QJsonObject form = spec.toObject();
    form["bound"] = bounds.front();
    for (const QString& bound : bounds) {
        if (form.contains(bound)) {
            form["bound"] = bound;
            form["amount"] = spec[bound];
            form.remove(bound);
        }
    }
    return form;
}

QJsonValue withBoundNamed(const QJsonValue& form) {
    QJsonObject spec = form.toObject();
    spec.remove("bound");
    spec.insert(form["bound"].toString(), spec.take("amount"));
    return spec;
}

Note describeArithmetic(const Cluster& cluster, const QJsonValue& json) {
    const auto object = decodeObject(compactText(json.toObject()));
    if (!object) {
        return {};
    }
    const auto& budget = std::get<Budget>(*object);
    if (const std::string problem = budgetSyncProblem(cluster, budget); !problem.empty()) {
        return {Tr::tr("Kubernetes cannot count its pods, so it would allow no eviction: %1").arg(shown(problem)),
                Tone::Warning};
    }
    std::set<const PodShape*> seen;
    for (const PodId pod : cluster.podsMatching(budget.meta.ns, budget.selector)) {
        if (!seen.insert(cluster[pod].shape.get()).second) {
            continue;
        }
        for (const BudgetId other : cluster.budgetsOf(cluster[pod])) {
            if (cluster[other].meta.name != budget.meta.name) {
                return {Tr::tr("The budget %1 selects %2 too, and a pod with two budgets can never be evicted.")
                            .arg(shown(cluster[other].meta.name), shown(cluster[pod].name)),
                        Tone::Warning};
            }
        }
    }
    const BudgetStatus status = computeBudgetStatus(cluster, budget);
    const QString sum = Tr::tr("With %1 healthy and %2 needed, ").arg(status.currentHealthy).arg(status.desiredHealthy);
    return status.disruptionsAllowed > 0
               ? Note{sum + Tr::tr("%1 may be evicted now.").arg(status.disruptionsAllowed), Tone::Plain}
               : Note{sum + Tr::tr("no pod may be evicted now."), Tone::Warning};
}

// `ns` is read as the form changes, since a new budget's can.
Input* budgetSpecInput(const Cluster& cluster, const std::function<Symbol()>& ns) {
    auto* spec = new RecordInput;
    spec->addLine(Tr::tr("Keep"), {"bound"},
                  choiceInput(Tr::tr("Bound"), {{bounds[0], Tr::tr("at least this many available")},
                                                {bounds[1], Tr::tr("at most this many unavailable")}}));
    spec->addBeside({"amount"}, textInput({.name = Tr::tr("Pods"),
                                           .placeholder = Tr::tr("1, or 25%"),
                                           .required = true,
                                           .rule = amountOfPodsProblem,
                                           .holds = TextField::Holds::Number,
                                           .characters = 10}));
    spec->addLine(Tr::tr("Of pods whose"), {"selector"},
                  noted(selectorInput(cluster, {LabelScope::Of::Pods, ns}), [&cluster, ns](const QJsonValue& selector) {
                      return podsMatched(cluster, {ns()}, decoded(selector, decodeSelector));
                  }));
    spec->addLine(Tr::tr("Pods not Ready"), {"unhealthyPodEvictionPolicy"},
                  choiceInput(Tr::tr("Eviction of pods that are not Ready"),
                              {{"IfHealthyBudget", Tr::tr("may be evicted while the budget is met")},
                               {"AlwaysAllow", Tr::tr("may always be evicted")}}));
    return converted(spec, withBoundChosen, withBoundNamed);
}

QString budgetIntroduction() {
    return Tr::tr("A disruption budget holds back drains and other evictions. It does not hold back a rollout, a "
                  "scale-down or a failure.");
}

Input* withArithmetic(const Cluster& cluster, Input* form) {
    return noted(form, [&cluster](const QJsonValue& budget) { return describeArithmetic(cluster, budget); });
}

// `create pdb` where its flags can say it all, and otherwise a manifest.
Result<Step> budgetCreation(const QJsonObject& json, const Budget& budget) {
    const auto isEquality = [](const Requirement& each) { return each.op == Operator::In && each.values.size() == 1; };
    const std::vector<Requirement>& conditions = budget.selector.requirements;
    if (budget.alwaysAllowUnhealthy || conditions.empty() || !std::ranges::all_of(conditions, isEquality) ||
        !valueAt(json, {"spec", "selector", "matchExpressions"}).isUndefined()) {
        return creationStep(json);
    }
    return makeStep({"create", "pdb", budget.meta.name.str(), "-n", budget.meta.ns.str(),
                     "--selector=" + budget.selector.str(),
                     budget.minAvailable ? "--min-available=" + budget.minAvailable->str()
                                         : "--max-unavailable=" + budget.maxUnavailable->str()});
}

} // namespace

void openBudgetForm(const EditContext& context, BudgetId budget) {
    const Meta& meta = context.cluster()[budget].meta;
    const ObjectRef object{std::string(Budget::kind), meta.ns, meta.name.str()};
    auto* dialog = new StepDialog(context, Tr::tr("Budget %1").arg(shown(meta.qualifiedName())), budgetIntroduction());
    const Cluster& cluster = dialog->cluster();
    auto* form = new RecordInput;
    form->addLine({}, {"spec"}, budgetSpecInput(cluster, [ns = meta.ns] { return ns; }));
    dialog->openWith(withArithmetic(cluster, form), parseObject(currentJson(cluster, object).value_or("")),
                     [&cluster, object](const QJsonObject& opened, const QJsonObject& edited) {
                         return proposeEdit(cluster, object, opened, edited);
                     });
}

void openNewBudgetForm(const EditContext& context, const std::optional<EditTarget>& target) {
    auto* dialog = new StepDialog(context, Tr::tr("New disruption budget"), budgetIntroduction());
    const Cluster& cluster = dialog->cluster();
    const Symbol firstNamespace = target ? target->object.ns : context.document->ns();
    auto* form = new RecordInput;
    form->addLine(Tr::tr("Name"), {"metadata", "name"},
                  textInput({.name = Tr::tr("Name"), .required = true, .rule = dnsSubdomainProblem}));
    form->addWords(Tr::tr("in"));
    Input* ns = form->addBeside(
        {"metadata", "namespace"},
        textInput({.name = Tr::tr("Namespace"), .required = true, .rule = dnsLabelProblem, .suggestions = [&cluster] {
                       return namespaceNames(cluster);
                   }}));
    form->addLine({}, {"spec"},
                  budgetSpecInput(cluster, [ns] { return Symbol(ns->value().toString().toStdString()); }));
    const QJsonObject selector =
        target ? selectorForReplicas(cluster, target->workload, target->shape->labels) : QJsonObject();
    const QJsonObject values{{"apiVersion", "policy/v1"},
                             {"kind", "PodDisruptionBudget"},
                             {"metadata", QJsonObject{{"name", target ? shown(target->object.name) : QString()},
                                                      {"namespace", shown(firstNamespace)}}},
                             {"spec", QJsonObject{{"maxUnavailable", 1}, {"selector", selector}}}};
    dialog->openWith(withArithmetic(cluster, form), values, [&cluster](const QJsonObject&, const QJsonObject& edited) {
        return decodeObject(compactText(edited)).and_then([&](const Object& object) {
            return exists(cluster, refOf(object)) ? refusal(Tr::tr("%1 exists already.").arg(titleOf(refOf(object))))
                                                  : propose(budgetCreation(edited, std::get<Budget>(object)));
        });
    });
}

} // namespace whatif::ui
