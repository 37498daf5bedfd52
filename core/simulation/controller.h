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

    // Takes up what was observed, as a controller does when it first lists.
    virtual void start(Simulation& /*simulation*/) {}
    // A new pod has a `before` that is gone; a new node has none.
    virtual void podChanged(Simulation& /*simulation*/, PodId /*id*/, const Pod& /*before*/) {}
    virtual void nodeChanged(Simulation& /*simulation*/, NodeId /*id*/, const Node* /*before*/) {}
    virtual void workloadChanged(Simulation& /*simulation*/, WorkloadId /*id*/) {}
    // Any other kind, configuration included.
    virtual void objectChanged(Simulation& /*simulation*/, std::string_view /*kind*/, const Meta& /*meta*/) {}

    // Returns whether there was anything to do.
    virtual bool work(Simulation& /*simulation*/) { return false; }
    virtual void onTimer(Simulation& /*simulation*/, Timer /*timer*/) {}

    void setSlot(std::uint8_t slot) { m_slot = slot; }

protected:
    Timer timerFor(std::uint32_t subject, std::uint8_t purpose = 0) const { return {m_slot, purpose, subject}; }

private:
    std::uint8_t m_slot = 0;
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

    auto begin() const { return m_all.begin(); }
    auto end() const { return m_all.end(); }
    Controller& operator[](std::size_t slot) const { return *m_all[slot]; }

private:
    std::vector<std::unique_ptr<Controller>> m_all;
};

} // namespace whatif
