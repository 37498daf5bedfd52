#pragma once

#include "scenario/baseline.h"
#include "scenario/outcome.h"

namespace whatif {

// simulate(), one step at a time, for a caller whose next step depends on how the last one went. A copy is a fork.
class Run {
public:
    Run(std::shared_ptr<const Baseline> baseline, const Options& options, CancelFlag cancel = {});
    // From where an outcome was after its first `steps`.
    Run(const Outcome& earlier, std::size_t steps, CancelFlag cancel = {});

    const StepOutcome& play(const Step& step);
    void play(const std::vector<Step>& steps);
    // Returns false when the horizon comes first.
    bool letTimersRun();
    // Lets the timers run out on a fork, and gives the verdict. More steps may follow.
    Outcome finish() const;

    const Simulation& state() const { return *m_state; }
    bool cancelled() const { return m_cancel && m_cancel->load(); }
    // A fork without the list of steps so far, to look ahead cheaply. Its outcome lists only its own steps.
    Run trial() const;
    // For thousands of steps, whose forks would fill the memory. Nothing can resume from the outcome.
    void keepNoCheckpoints() { m_lean = true; }

private:
    Simulation fork() const;

    Outcome m_start;
    std::vector<StepOutcome> m_steps;
    std::shared_ptr<const Simulation> m_state;
    CancelFlag m_cancel;
    bool m_lean = false;
};

// The end of an outcome as a cluster to start from. What the outcome did not know stays unknown.
std::shared_ptr<const Baseline> baselineAfter(const Outcome& outcome);

} // namespace whatif
