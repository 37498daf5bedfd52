#pragma once

#include "model/cluster.h"
#include "simulation/clock.h"

namespace whatif {

class Simulation;

// One control loop. It is told what changed, notes what that concerns, and acts only in work() and onTimer().
// Its state is copied with each fork, so it holds ids and never pointers.
class Controller {
public:
    virtual ~Controller() = default;
    virtual std::unique_ptr<Controller> clone() const = 0;

    // Takes up what was observed, as a controller does when it first lists. An add-on changes nothing here.
    virtual void start(Simulation& /*simulation*/) {}
    // A new pod has a `before` that is gone; a new node has none.
    virtual void podChanged(Simulation& /*simulation*/, PodId /*id*/, const Pod& /*before*/) {}
    virtual void nodeChanged(Simulation& /*simulation*/, NodeId /*id*/, const Node* /*before*/) {}
    virtual void workloadChanged(Simulation& /*simulation*/, WorkloadId /*id*/) {}
    // Any other kind, configuration included.
    virtual void objectChanged(Simulation& /*simulation*/, std::string_view /*kind*/, const Meta& /*meta*/) {}
    virtual void readingsChanged(Simulation& /*simulation*/, NodeId /*id*/) {}
    virtual void waitBegan(Simulation& /*simulation*/) {}
    // Of this add-on, while it is on.
    virtual void settingsChanged(Simulation& /*simulation*/) {}

    // What a mutating webhook makes of the new pods of `owner`.
    virtual ShapePtr mutate(Simulation& /*simulation*/, WorkloadId /*owner*/, ShapePtr shape) { return shape; }

    // Of an add-on that has to act on a change before the scheduler does.
    virtual bool goesFirst() const { return false; }
    // Returns whether there was anything to do.
    virtual bool work(Simulation& /*simulation*/) { return false; }
    virtual void onTimer(Simulation& /*simulation*/, Timer /*timer*/) {}

    // At the end of a run, on a fork, and also while it is off: the time for findings, unknowns and record().reports.
    virtual void conclude(Simulation& /*simulation*/, const Cluster& /*before*/) {}

    std::uint8_t slot() const { return m_slot; }
    // Empty for one of Kubernetes' own.
    Symbol addon() const { return m_addon; }
    bool running() const { return m_running; }

protected:
    Timer timerFor(std::uint32_t subject, std::uint8_t purpose = 0) const { return {m_slot, purpose, subject}; }

private:
    friend class Controllers;

    std::uint8_t m_slot = 0;
    bool m_running = true;
    Symbol m_addon;
};

template <class Self, class Base = Controller>
class Cloneable : public Base {
public:
    std::unique_ptr<Controller> clone() const final { return std::make_unique<Self>(static_cast<const Self&>(*this)); }

private:
    using Base::Base;
    Cloneable() = default;
    Cloneable(const Cloneable&) = default;
    friend Self;
};

// The controllers of a simulation. When several have work, the earlier goes first.
class Controllers {
public:
    Controllers();
    Controllers(const Controllers& other);
    Controllers& operator=(const Controllers&) = delete;

    // Those that are running.
    auto begin() const { return m_running.begin(); }
    auto end() const { return m_running.end(); }
    Controller& operator[](std::size_t slot) const { return *m_all[slot]; }

    // An add-on's controller comes after Kubernetes' own, and is not running at first.
    void add(std::unique_ptr<Controller> controller, Symbol addon = {});
    const std::vector<std::unique_ptr<Controller>>& all() const { return m_all; }
    Controller* find(Symbol addon) const;
    void setRunning(Controller& controller, bool running);

private:
    void listRunning();

    std::vector<Controller*> m_running;
    std::vector<std::unique_ptr<Controller>> m_all;
};

} // namespace whatif
