#pragma once

#include "formats/json.h"
#include "formats/limits.h"
#include "formats/loading/ledger.h"
#include "formats/loading/shelf.h"
#include "formats/pulse.h"

namespace whatif {

// What the files of one load share.
class Intake {
public:
    Intake(const LoadOptions& loadOptions, const limits::Load& loadLimits) : options(loadOptions), limits(loadLimits) {}
    Intake(const Intake&) = delete;
    Intake& operator=(const Intake&) = delete;

    // A failure that ends the load, even in a file that could otherwise be done without.
    tl::unexpected<std::string> pastLimit(std::string message);
    bool halted() const { return m_pastLimit || options.progress.cancelled(); }

    Result<void> countObject();
    Result<void> countDeclaredPods(std::int64_t replicas);

    // Reports how far work on the text has come, and stops it on cancel.
    Pulse pulseOver(std::string_view text, std::string activity) const;

    // `source` names the input in the failure for one that held nothing.
    Result<Input> finish(std::string_view source);

    const LoadOptions& options;
    const limits::Load limits;
    Input input;
    Ledger ledger;
    Provenance provenance;
    Shelf shelf{input, provenance};
    ShapePool shapes;
    JsonDocument document;
    std::vector<std::string> otherFiles; // with no Kubernetes objects
    std::vector<std::string> idleHooks;
    std::string firstError; // that kubectl wrote into a file
    bool sawSnapshot = false;

private:
    std::size_t m_objects = 0;
    std::int64_t m_declaredPods = 0;
    bool m_pastLimit = false;
};

inline tl::unexpected<std::string> cancelled() {
    return failure("the load was cancelled");
}

} // namespace whatif
