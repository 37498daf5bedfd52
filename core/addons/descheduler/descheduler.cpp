#include "addons/descheduler/descheduler.h"

#include "addons/descheduler/landings.h"
#include "addons/objects.h"
#include "addons/running.h"
#include "formats/addons/config_maps.h"
#include "model/language.h"
#include "model/text.h"

#include <algorithm>

namespace whatif {
namespace {

constexpr std::string_view deschedulerName = "descheduler";

// A manifest goes before what was observed, and then the newest.
std::vector<Id<AddonObject>> policyObjects(const Cluster& cluster) {
    std::vector<Id<AddonObject>> found = addonObjects(cluster, "DeschedulerPolicy");
    std::ranges::copy_if(addonObjects(cluster, "ConfigMap"), std::back_inserter(found),
                         [&](Id<AddonObject> id) { return cluster[id].meta.name != priorityExpanderName; });
    std::ranges::sort(found, std::greater(),
                      [&](Id<AddonObject> id) { return std::pair(!cluster[id].meta.observed, id); });
    return found;
}

Result<DeschedulerPolicy> policyIn(Simulation& simulation) {
    const std::vector<Id<AddonObject>> objects = policyObjects(simulation.cluster());
    if (objects.empty()) {
        return failure("the input holds no DeschedulerPolicy; give the policy or its ConfigMap to --from or apply -f");
    }
    const AddonObject& object = simulation.cluster()[objects.front()];
    const std::string key = object.key();
    if (objects.size() > 1) {
        simulation.note({"several-policies", Severity::Warning, key,
                         say("There are {} descheduler policies, and only {} is run.", objects.size(), key)});
    }
    const ParsedJson json(object.meta.json);
    JsonDocument document;
    const auto read = [](const JsonValue* policy) { return DeschedulerPolicy::read(*policy); };
    return (object.kindName == "ConfigMap" ? parseEmbedded(json.root(), document).and_then(read) : read(&json.root()))
        .map_error([&](const std::string& why) { return say("the policy {} is invalid: {}", key, why); });
}

// Runs a cycle at each interval, but only while something has changed or a pod is about to come of age.
class Descheduler final : public Cloneable<Descheduler> {
public:
    // Gives the round, if any pod was evicted.
    Result<EvictionRounds> runCycle(Simulation& simulation, bool repeatsRemarks) {
        const auto policy = policyIn(simulation);
        if (!policy) {
            return tl::unexpected(policy.error());
        }
        for (const std::string& caveat : policy->caveats) {
            simulation.noteUnknown(say("In the descheduler's policy, {}", caveat));
        }
        const PodId firstNewPod{static_cast<std::uint32_t>(simulation.cluster().podCapacity())};
        CycleResult result = DeschedulingCycle::run(simulation, *policy);
        for (const std::string& remark : result.remarks) {
            if (repeatsRemarks || std::ranges::count(m_remarks, remark) == 0) {
                simulation.log({.detail = remark});
            }
        }
        m_hasRun = true;
        m_remarks = std::move(result.remarks);
        m_nextRipe = result.nextRipe;
        if (result.evictions.empty()) {
            return {};
        }
        m_rounds.push_back(std::make_shared<const EvictionRound>(
            EvictionRound{simulation.elapsed(), firstNewPod, std::move(result.evictions)}));
        return EvictionRounds{m_rounds.back()};
    }

private:
    enum Purpose : std::uint8_t { AfterChange, Ripening };

    void start(Simulation& /*simulation*/) override { m_due = true; }
    void podChanged(Simulation& simulation, PodId /*id*/, const Pod& /*before*/) override { wake(simulation); }
    void nodeChanged(Simulation& simulation, NodeId /*id*/, const Node* /*before*/) override { wake(simulation); }
    void objectChanged(Simulation& simulation, std::string_view /*kind*/, const Meta& /*meta*/) override {
        wake(simulation);
    }
    void settingsChanged(Simulation& simulation) override {
        simulation.clock().cancel(timerFor(0, AfterChange));
        wake(simulation);
    }
    void onTimer(Simulation& /*simulation*/, Timer /*timer*/) override { m_due = true; }

    void wake(Simulation& simulation) const {
        if (!m_due && !simulation.clock().isSet(timerFor(0, AfterChange))) {
            simulation.clock().set(timerFor(0, AfterChange), untilTickAt(simulation, simulation.now() + 1), Pace::Long);
        }
    }

    // The delay to the first tick at or after the moment.
    Seconds untilTickAt(const Simulation& simulation, Seconds moment) const {
        const Seconds interval = AddonSettings(simulation.cluster(), deschedulerName).duration("interval");
        return m_lastTick + ((moment - m_lastTick + interval - 1) / interval * interval) - simulation.now();
    }

    bool work(Simulation& simulation) override {
        if (!std::exchange(m_due, false)) {
            return false;
        }
        m_lastTick = simulation.now();
        simulation.clock().cancelAll(slot());
        const auto ran = runCycle(simulation, false);
        m_problem = ran ? "" : ran.error();
        if (ran && m_nextRipe) {
            const Seconds delay = untilTickAt(simulation, *m_nextRipe);
            simulation.clock().set(timerFor(0, Ripening), delay,
                                   delay <= simulation.options().horizon ? Pace::Long : Pace::Background);
        }
        return true;
    }

    void conclude(Simulation& simulation, const Cluster& /*before*/) override {
        if (running() && !m_problem.empty()) {
            simulation.noteUnknown(say("The descheduler is on, but {}.", m_problem));
        }
        if (!m_rounds.empty()) {
            reportLandings(simulation, traceLandings(simulation.cluster(), m_rounds));
        } else if (m_hasRun) {
            AddonReport report{.name = "descheduler",
                               .title = "Descheduler",
                               .summary =
                                   m_remarks.empty() ? say("No pod is against its policy.") : say("No pod is evicted."),
                               .columns = {say("Why")},
                               .figures = {{"evicted", 0}}};
            for (const std::string& remark : m_remarks) {
                report.rows.push_back({remark});
            }
            simulation.record().reports.push_back(std::move(report));
        }
    }

    bool m_due = false;
    bool m_hasRun = false;
    Seconds m_lastTick = 0;
    std::optional<Seconds> m_nextRipe;
    std::string m_problem;
    std::vector<std::string> m_remarks; // of the last cycle
    EvictionRounds m_rounds;
};

Result<void> checkInterval(std::string_view value) {
    return parseDuration(value) > 0 ? Result<void>() : failure("it must be at least 1s; `deschedule` runs one cycle");
}

} // namespace

Result<std::string> descheduleOnce(Simulation& simulation) {
    auto& descheduler = controllerOf<Descheduler>(simulation, deschedulerName);
    Result<EvictionRounds> round;
    simulation.actAs(descheduler.addon(), [&] { round = descheduler.runCycle(simulation, true); });
    return round.map([&](const EvictionRounds& evicted) {
        simulation.settle();
        return summarizeLandings(traceLandings(simulation.cluster(), evicted));
    });
}

namespace addons {

Addon descheduler() {
    return {.name = deschedulerName,
            .title = "Descheduler",
            .kinds = {"DeschedulerPolicy"},
            .workloads = {"descheduler"},
            .settings = {{.key = "interval",
                          .type = AddonSetting::Type::Duration,
                          .fallback = "5m",
                          .help = sayLater("the time between two cycles"),
                          .check = checkInterval}},
            .makeController = []() -> std::unique_ptr<Controller> { return std::make_unique<Descheduler>(); }};
}

} // namespace addons
} // namespace whatif
