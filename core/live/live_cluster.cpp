#include "live/live_cluster.h"

#include "live/listing.h"

namespace whatif {
namespace {

Input toInput(live::ClusterListing cluster) {
    Input input{.origin = {.cluster = cluster.context, .minorVersion = cluster.minorVersion}};
    for (live::KindListing& kind : cluster.kinds) {
        live::Records records = std::move(kind.records);
        kind.source.describeIn(input);
        std::ranges::move(records.objects, std::back_inserter(input.objects));
        for (auto& [key, event] : records.events) {
            input.events.push_back(std::move(event));
        }
        input.unknownFields.merge(records.unknownFields);
        input.latestTimestamp = std::max(input.latestTimestamp, records.latestTimestamp);
    }
    return input;
}

} // namespace

Result<Input> readCluster(const LiveTarget& target, const Progress& progress) {
    const live::CancelWatcher cancel(progress);
    return live::prepareConnection(target)
        .and_then([&](const live::Connection& connection) { return listCluster(connection, progress, cancel.token()); })
        .map(toInput)
        .map_error([](const live::Fault& fault) { return fault.message; });
}

} // namespace whatif
