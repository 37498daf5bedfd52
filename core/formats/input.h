#pragma once

#include "model/object.h"
#include "model/progress.h"
#include "model/result.h"

#include <algorithm>
#include <map>
#include <set>

namespace whatif {

struct LoadedObject {
    Object object;
    Symbol file;
    int line = 0;
    Symbol firstUnknownField; // it was dropped, and kubectl apply would refuse the object for it
};

// A manifest that the API server would refuse.
struct RejectedObject {
    std::string object;  // Deployment/shop/web
    std::string where;   // file:line of the offending field
    std::string message; // the API server's reason, which names the field
};

// A kind that was asked for and not given: it is unknown, never empty.
struct DeniedKind {
    // Snapshots keep these words and decisions rest on them, so they are never translated.
    static constexpr std::string_view forbidden = "forbidden";
    static constexpr std::string_view notCollected = "not collected";

    std::string kind;
    std::string reason;                  // `forbidden`, a phrase that starts with `notCollected`, or what went wrong
    std::vector<std::string> readOnlyIn; // the namespaces in which it could be read instead

    // Nobody refused it: the files show it for some namespaces only, and the reason names the others.
    bool partlyCollected() const { return reason.starts_with(notCollected); }
    bool operator==(const DeniedKind&) const = default;
};

// What the cluster itself last said of a pod: a Warning event, such as FailedScheduling or FailedAttachVolume.
struct PodEvent {
    Symbol ns;
    std::string pod;
    std::uint32_t uidRank = 0; // as Pod::uidRank; it tells a StatefulSet's pod from its earlier namesake
    Symbol reason;
    std::string message;
    Seconds time = 0;
};

// Where the objects came from, as far as the source says. A snapshot keeps it.
struct Origin {
    std::string cluster;             // the context's name
    std::optional<int> minorVersion; // of the API server
    std::vector<DeniedKind> denied;
    // Signs that objects were left out, each a sentence: "The dump covers only the namespaces a and b."
    std::vector<std::string> gaps;
    bool allNamespaces = false; // the source vouches that its pods were listed across the whole cluster
    // Kinds that came only as manifests laid over a dump, which say nothing of what the cluster itself has.
    std::set<std::string> overlaidKinds;

    bool denies(std::string_view kind) const { return std::ranges::count(denied, kind, &DeniedKind::kind) > 0; }
};

// What a set of files or a cluster held, in the order read. Duplicates are all kept.
struct Input {
    std::vector<LoadedObject> objects;
    std::vector<PodEvent> events;
    Origin origin;
    std::vector<RejectedObject> rejected;
    std::map<std::string, int> skippedKinds;  // by kind
    std::map<std::string, int> unknownFields; // by kind and path: "Pod spec.tolerationz"
    std::set<std::string> listedKinds;        // kinds that came as a typed list, even an empty one
    std::vector<std::string> warnings;
    Seconds latestTimestamp = 0; // of anything that had already happened, so not deletionTimestamp
};

struct LoadOptions {
    Symbol ns{"default"}; // for namespaced objects that name none
    Progress progress;
};

// Each path is a file, a folder or "-" for standard input. A failure names the file, the line and the field.
Result<Input> loadFiles(const std::vector<std::string>& paths, const LoadOptions& options = {});
Result<Input> loadText(std::string_view bytes, std::string_view fileName, const LoadOptions& options = {});

} // namespace whatif
