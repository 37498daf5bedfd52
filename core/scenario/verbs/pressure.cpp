#include "simulation/pressure.h"
#include "model/language.h"
#include "model/text.h"
#include "scenario/verb.h"

#include <algorithm>

namespace whatif::verbs {
namespace {

Result<SignalReading> parseReading(const std::string& signal, const std::string& value) {
    std::vector<std::string> known;
    std::ranges::transform(evictionSignals(), std::back_inserter(known),
                           [](const Signal& each) { return each.name.str(); });
    if (std::ranges::count(known, signal) == 0) {
        const std::string hint = didYouMean(signal, known);
        return failure("\"{}\" is not an eviction signal.{}", signal,
                       hint.empty() ? say(" They are {}.", listSome(known, known.size())) : hint);
    }
    const bool share = value.ends_with('%');
    return parseFigure(value.substr(0, value.size() - (share ? 1 : 0))).map([&](Quantity amount) {
        return share ? SignalReading{.signal = Symbol(signal), .share = static_cast<double>(amount.milli()) / 100'000}
                     : SignalReading{.signal = Symbol(signal), .amount = amount};
    });
}

Ran runPressure(Simulation& simulation, const Step& step) {
    const Operands operands = splitOperands(step);
    if (operands.changes.empty()) {
        return usageFailure(step);
    }
    return forEach(resolveNodes(simulation.cluster(), step, operands.targets), [&](NodeId node) -> Result<void> {
        std::vector<SignalReading> readings = simulation.readings(node);
        for (const std::string& change : operands.changes) {
            const auto reading =
                keyAndValue(change).and_then([](const auto& pair) { return parseReading(pair.first, pair.second); });
            if (!reading) {
                return tl::unexpected(reading.error());
            }
            if (auto comparable = checkComparable(simulation.cluster(), node, *reading); !comparable) {
                return comparable;
            }
            std::erase_if(readings, [&](const SignalReading& old) { return old.signal == reading->signal; });
            readings.push_back(*reading);
        }
        simulation.log({.type = EventType::NodeChanged, .node = node, .detail = join(operands.changes, ", ")});
        simulation.setReadings(node, std::move(readings));
        return {};
    });
}

} // namespace

Verb pressure() {
    return {"pressure", "pressure NODE SIGNAL=VALUE...", runPressure, {selectorFlag}};
}

} // namespace whatif::verbs
