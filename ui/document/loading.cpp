#include "document/loading.h"

#include "document/freed_aside.h"
#include "document/load_monitor.h"
#include "style/plain_text.h"

namespace whatif::ui {

Result<LoadedCluster> loadRequest(OpenRequest request, LoadMonitor& monitor, const CancelFlag& cancel) {
    const Progress progress = monitor.progress(cancel);
    const auto reportBuilding = [&] { progress.report(Tr::tr("Working out the cluster").toStdString()); };
    if (!request.context) {
        return readSource(request, progress).and_then([&](Input input) -> Result<LoadedCluster> {
            if (progress.cancelled()) {
                return failure("cancelled");
            }
            reportBuilding();
            return LoadedCluster{makeSnapshot(request, std::move(input)), nullptr, loadSteps(request), request.ns};
        });
    }
    const LiveTarget target{
        .kubeconfig = request.kubeconfig,
        .context = *request.context,
        .ns = request.ns == OpenRequest().ns ? "" : request.ns.str(),
        .onPluginOutput = [kept = monitor.shared_from_this()](std::string_view text) { kept->addPluginOutput(text); }};
    if (target.ns.empty()) {
        request.ns = Symbol(defaultNamespace(target));
    }
    return ClusterWatch::start(target, progress).map([&](const std::shared_ptr<const ClusterWatch>& started) {
        monitor.clearPluginOutput();
        reportBuilding();
        return LoadedCluster{snapshotOf(request, *started), freedAside(started), loadSteps(request), request.ns};
    });
}

std::shared_ptr<const Snapshot> snapshotOf(const OpenRequest& request, const ClusterWatch& watch) {
    // Read first, so that a change that comes between the two is fetched again rather than missed.
    const std::uint64_t revision = watch.status().revision;
    return makeSnapshot(request, watch.current(), revision);
}

} // namespace whatif::ui
