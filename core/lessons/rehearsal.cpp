#include "lessons/rehearsal.h"

#include "addons/addon.h"
#include "formats/kinds.h"
#include "lessons/marking.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/simulate.h"
#include "scenario/verb.h"

namespace whatif::lessons {
namespace {

class Rehearser {
public:
    Rehearser(const Lesson& lesson, std::shared_ptr<const Baseline> baseline)
        : m_lesson(lesson), m_result{std::move(baseline)} {}

    Result<Rehearsal> run() {
        tryPrediction();
        tryGoal(Trial::Kind::Start, {.line = m_lesson.goal.line}, 0);
        for (const auto& [kind, attempts] :
             {std::pair(Trial::Kind::Solution, &m_lesson.solutions), std::pair(Trial::Kind::Cheat, &m_lesson.cheats)}) {
            for (std::size_t index = 0; index < attempts->size(); ++index) {
                tryGoal(kind, (*attempts)[index], index + 1);
            }
        }
        checkNames();
        return m_mistake.empty() ? Result<Rehearsal>(std::move(m_result)) : tl::unexpected(m_mistake);
    }

private:
    void complain(int line, std::string_view mistake) {
        if (m_mistake.empty()) {
            m_mistake = fmt::format("{}:{}: {}", m_lesson.path, line, mistake);
        }
    }

    Outcome play(const std::vector<Step>& steps) {
        Outcome outcome = simulate(m_result.baseline, steps, m_lesson.options);
        m_states.insert(m_states.end(), {outcome.before, outcome.after});
        return outcome;
    }

    // The first step of the block that was refused; null when none was. One that names nothing is a mistake.
    const StepOutcome* findRefusal(const StepBlock& block, const Outcome& outcome) {
        for (const StepOutcome& ran : outcome.steps) {
            const auto own = std::ranges::find(block.steps, ran.step);
            if (own != block.steps.end() && ran.result == StepResult::Refused) {
                if (namesAbsentObject(ran.step, outcome.before)) {
                    complain(block.lines[static_cast<std::size_t>(own - block.steps.begin())], ran.message);
                }
                return &ran;
            }
        }
        return nullptr;
    }

    static bool namesAbsentObject(const Step& step, const Cluster& cluster) {
        static const std::set<std::string> onNodes{"cordon", "uncordon", "drain", "pressure", "condition"};
        // These are refused only for what they name.
        if (step.verb == "fail" || step.verb == "recover" || step.verb == "shift" || step.verb == "add node") {
            return true;
        }
        const std::vector<std::string> targets = splitOperands(step).targets;
        if (onNodes.contains(step.verb)) {
            return !resolveNodes(cluster, step, targets);
        }
        const auto found = resolveTargets(cluster, step, targets);
        return found && std::ranges::any_of(*found, [](const ObjectRef& ref) { return !ref.absence.empty(); });
    }

    void tryPrediction() {
        const Prediction& prediction = m_lesson.prediction;
        const Outcome outcome = play(prediction.reveal.steps);
        findRefusal(prediction.reveal, outcome);
        const std::vector<std::size_t>& right = m_result.trueChoices = trueChoices(m_lesson, outcome);
        const std::string numbers = joinEach(right, ", ", [](std::size_t index) { return std::to_string(index + 1); });
        std::string words = right.size() == 1 ? say("Choice {} of the prediction comes true, and no other.", numbers)
                                              : say("Choices {} of the prediction all come true.", numbers);
        if (right.empty()) {
            const Mark first = judge(prediction.choices.front().conditions.front(), outcome);
            words = say("No choice of the prediction comes true. Of the first: {}", first.detail);
        }
        m_result.trials.push_back({Trial::Kind::Prediction, prediction.line, right.size() == 1, words});
    }

    static std::string describe(Trial::Kind kind, std::size_t number, bool met) {
        if (kind == Trial::Kind::Start) {
            return met ? say("The goal is met before the learner does anything.")
                       : say("The goal is unmet at the start.");
        }
        if (kind == Trial::Kind::Solution) {
            return met ? say("Solution {} meets the goal.", number)
                       : say("Solution {} does not meet the goal.", number);
        }
        return met ? say("Cheat {} meets the goal.", number) : say("Cheat {} is caught.", number);
    }

    void tryGoal(Trial::Kind kind, const Attempt& attempt, std::size_t number) {
        const Outcome outcome = play(withLessonSteps(m_lesson, attempt.block.steps));
        Trial trial{.kind = kind, .line = attempt.line, .unmet = markGoal(m_lesson, outcome)};
        std::erase_if(trial.unmet, [](const Mark& mark) { return mark.met; });
        trial.passed = trial.unmet.empty() == (kind == Trial::Kind::Solution);
        trial.words = describe(kind, number, trial.unmet.empty());
        if (kind == Trial::Kind::Start) {
            findRefusal(m_lesson.goal.before, outcome);
        }
        if (kind == Trial::Kind::Solution) {
            findRefusal(m_lesson.goal.after, outcome);
        }
        // A cheat with a slip in it would be caught for the wrong reason.
        if (const StepOutcome* refused = findRefusal(attempt.block, outcome)) {
            trial.passed = false;
            trial.words = say("\"{}\" is refused: {}", refused->step.command(), refused->message);
        }
        m_result.trials.push_back(std::move(trial));
    }

    void checkObject(const ObjectRef& ref, int line) {
        if (ref.kind.empty() || std::ranges::any_of(m_states, [&](const Cluster& each) { return exists(each, ref); })) {
            return;
        }
        complain(line, findObject(m_states.front(), findKind(ref.kind).value(), ref.ns, ref.name).error());
    }

    template <class Test>
    bool anyNode(const Test& test) const {
        return std::ranges::any_of(m_states, [&](const Cluster& cluster) {
            return std::ranges::any_of(cluster.nodes(), [&](NodeId id) { return test(cluster[id]); });
        });
    }

    void checkCondition(const Condition& condition) {
        checkObject(condition.object, condition.line);
        checkObject(condition.beside, condition.line);
        for (const Symbol name : condition.nodes.names) {
            checkObject({std::string(Node::kind), {}, name.str()}, condition.line);
        }
        if (!anyNode([&](const Node& node) { return condition.nodes.holds(node); })) {
            complain(condition.line, say("no node matches \"{}\"", condition.nodes.text));
        }
        if (!condition.key.empty() && !anyNode([&](const Node& node) { return node.meta.labels.has(condition.key); })) {
            complain(condition.line, say("no node has the label \"{}\"", condition.key));
        }
        if (!condition.resource.empty() &&
            !anyNode([&](const Node& node) { return node.allocatable.amountOf(condition.resource) > 0; })) {
            complain(condition.line, say("no node has the resource \"{}\"", condition.resource));
        }
    }

    void checkNames() {
        for (const Choice& choice : m_lesson.prediction.choices) {
            std::ranges::for_each(choice.conditions, [&](const Condition& each) { checkCondition(each); });
        }
        std::ranges::for_each(m_lesson.goal.conditions, [&](const Condition& each) { checkCondition(each); });
        for (const Liberty& liberty : m_lesson.goal.liberties) {
            checkObject(liberty.object, liberty.line);
            const std::string& component = liberty.component;
            if (const auto addon = findAddon(component);
                !addon && !component.empty() && component != "scheduler" && component != "kubelet") {
                complain(liberty.line, addon.error());
            }
        }
    }

    const Lesson& m_lesson;
    Rehearsal m_result;
    std::vector<Cluster> m_states; // a name may be that of something which only a step brings about
    std::string m_mistake;
};

} // namespace

Result<Input> loadCluster(const Lesson& lesson) {
    return loadText(lesson.manifests, lesson.path, {.ns = lesson.ns}).map([](Input input) {
        // The manifests are the whole cluster: of a kind that they lack, it has none.
        for (const Kind& kind : allKinds()) {
            input.listedKinds.emplace(kind.name);
        }
        input.origin.allNamespaces = true;
        return input;
    });
}

Result<Rehearsal> rehearse(const Lesson& lesson) {
    return loadCluster(lesson).and_then([&](Input input) -> Result<Rehearsal> {
        for (const LoadedObject& loaded : input.objects) {
            if (!loaded.firstUnknownField.empty()) {
                return failure("{}:{}: {} has no field {}", lesson.path, loaded.line, refOf(loaded.object).key(),
                               loaded.firstUnknownField);
            }
        }
        const auto baseline = std::make_shared<const Baseline>(buildBaseline(std::move(input), lesson.options));
        if (!baseline->rejected.empty()) {
            const RejectedObject& first = baseline->rejected.front();
            return failure("{}: {} is not valid: {}", first.where, first.object, first.message);
        }
        if (baseline->cluster.nodes().empty()) {
            return failure("{}:{}: the lesson's cluster has no Node", lesson.path,
                           lesson.manifests.find_first_not_of('\n') + 1);
        }
        return Rehearser(lesson, baseline).run();
    });
}

} // namespace whatif::lessons
