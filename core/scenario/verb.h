#pragma once

#include "scenario/flags.h"
#include "scenario/object_ref.h"
#include "scenario/outcome.h"
#include "simulation/simulation.h"

namespace whatif {

struct StepReport {
    StepResult result = StepResult::Ok;
    std::string brief;
    std::string message;
    bool matchedNothing = false;
};

// What running a verb gives. A failure is a refusal, with its reason.
using Ran = Result<StepReport>;

struct Verb {
    std::string_view name;
    std::string_view usage;
    Ran (*run)(Simulation&, const Step&) = nullptr;
    std::vector<FlagSpec> flags;
    bool handlesDryRun = false; // otherwise --dry-run runs it on a fork
};

const std::vector<Verb>& allVerbs();
const Verb* findVerb(std::string_view name);

inline constexpr FlagSpec selectorFlag{"selector", true, 'l'};
inline constexpr FlagSpec allFlag{"all"};
inline constexpr FlagSpec allNamespacesFlag{"all-namespaces", false, 'A'};
inline constexpr FlagSpec fileFlag{"filename", true, 'f'};

// The objects that operands name, as kubectl reads them: KIND NAME..., KIND/NAME..., or KIND with -l or --all.
Result<std::vector<ObjectRef>> resolveTargets(const Cluster& cluster, const Step& step,
                                              const std::vector<std::string>& operands, bool mayBeAbsent = false);
// For the verbs that do nothing unless every target exists.
Result<std::vector<ObjectRef>> resolveAllTargets(const Cluster& cluster, const Step& step,
                                                 const std::vector<std::string>& operands);
// The same where a bare name is a node's.
Result<std::vector<NodeId>> resolveNodes(const Cluster& cluster, const Step& step, std::vector<std::string> operands);

// Operands split into the targets and what follows them: KEY=VALUE, KEY:Effect or KEY-.
struct Operands {
    std::vector<std::string> targets;
    std::vector<std::string> changes;
};
Operands splitOperands(const Step& step);
// A quantity that is not negative.
Result<Quantity> parseFigure(const std::string& text);
// Splits at the first '='.
Result<std::pair<std::string, std::string>> keyAndValue(const std::string& operand);

// As `delete` does, without waiting for the object to go.
void removeObject(Simulation& simulation, const ObjectRef& ref);

// "Usage: ...", as a refusal.
tl::unexpected<std::string> usageFailure(const Step& step);
// The one operand of `wait`. A bare number is seconds, as for sleep.
std::optional<Seconds> waitingTimeOf(const Step& step);
// Nothing when the flag is absent.
Result<std::optional<std::int64_t>> integerFlag(const Step& step, std::string_view flag);

// As kubectl does, this goes on after a failure and reports them all.
template <class Targets, class Action>
Ran forEach(const Result<Targets>& targets, const Action& action) {
    if (!targets) {
        return tl::unexpected(targets.error());
    }
    std::string problems;
    for (const auto& target : *targets) {
        Result<void> done;
        if constexpr (requires { target.absence; }) {
            done = target.absence.empty() ? Result<void>() : tl::unexpected(target.absence);
        }
        done = done.and_then([&]() -> Result<void> { return action(target); });
        if (!done) {
            problems += (problems.empty() ? "" : "; ") + done.error();
        }
    }
    return problems.empty() ? Ran(StepReport{.matchedNothing = targets->empty()}) : tl::unexpected(problems);
}

} // namespace whatif
