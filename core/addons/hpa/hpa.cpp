#include "addons/addon.h"
#include "addons/hpa/replica_scaler.h"
#include "addons/objects.h"
#include "model/language.h"

namespace whatif::addons {
namespace {

class HorizontalScaler final : public Cloneable<HorizontalScaler, ReplicaScaler> {
    Index read(const Cluster& cluster) const override {
        constexpr int toleranceOnByDefault = 35;
        Index autoscalers;
        for (const auto id : cluster.all<PodAutoscaler>().ids()) {
            const Meta& meta = cluster[id].meta;
            if (isKedas(cluster, meta)) {
                continue;
            }
            auto autoscaler = std::make_shared<Autoscaler>();
            autoscaler->kind = PodAutoscaler::kind;
            autoscaler->meta = meta;
            autoscaler->target = cluster[id].target;
            autoscaler->policy = decodeScalingPolicy(ParsedJson(meta.json).root());
            // An older API server drops the field, unless its feature gate is on.
            if (!meta.observed && cluster.settings().minorVersion < toleranceOnByDefault) {
                autoscaler->policy.up.tolerance = autoscaler->policy.down.tolerance = std::nullopt;
            }
            autoscalers.add(std::move(autoscaler));
        }
        return autoscalers;
    }

    static bool isKedas(const Cluster& cluster, const Meta& meta) {
        static const Symbol scaledObject("ScaledObject");
        static const Symbol label("scaledobject.keda.sh/name");
        constexpr std::string_view prefix = "keda-hpa-";
        Symbol owner = meta.controller.kind == scaledObject ? meta.controller.name : meta.labels.valueOf(label);
        if (owner.empty() && meta.name.str().starts_with(prefix)) {
            owner = Symbol(meta.name.str().substr(prefix.size()));
        }
        // One that was deleted took its autoscaler with it.
        const Table<AddonObject>& objects = cluster.all<AddonObject>();
        for (Id<AddonObject> id{0}; !owner.empty() && id.index < objects.capacity(); ++id.index) {
            if (objects[id].meta.name == owner && objects[id].meta.ns == meta.ns &&
                objects[id].kindName == scaledObject) {
                return true;
            }
        }
        return false;
    }

    bool isReadFrom(std::string_view kind) const override {
        return kind == PodAutoscaler::kind || kind == "ScaledObject";
    }

    void sync(Simulation& simulation, WorkloadId id, const Autoscaler& autoscaler) override {
        follow(simulation, id, autoscaler);
    }
};

} // namespace

Addon hpa() {
    using enum AddonSetting::Type;
    return {.name = "hpa",
            .title = "Horizontal Pod Autoscaler",
            .onByDefault = true,
            .kinds = {PodAutoscaler::kind},
            .isPresent = [](const Cluster& cluster) { return !cluster.all<PodAutoscaler>().empty(); },
            .settings = {{"syncPeriod", Duration, "15s", sayLater("how often it looks at the metrics")},
                         {"tolerance", Number, "0.1", sayLater("how far from its target a metric may be, as a share")},
                         {"downscaleStabilization", Duration, "5m",
                          sayLater("how long a higher wish holds off scaling down")}},
            .makeController = []() -> std::unique_ptr<Controller> { return std::make_unique<HorizontalScaler>(); }};
}

} // namespace whatif::addons
