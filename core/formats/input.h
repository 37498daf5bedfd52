#pragma once

#include "model/object.h"
#include "model/result.h"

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

// What a set of files held, in the order read. Duplicates are all kept.
struct Input {
    std::vector<LoadedObject> objects;
    std::vector<RejectedObject> rejected;
    std::map<std::string, int> skippedKinds;  // by kind
    std::map<std::string, int> unknownFields; // by kind and path: "Pod spec.tolerationz"
    std::set<std::string> listedKinds;        // kinds that came as a typed list, even an empty one
    std::vector<std::string> warnings;
    Seconds latestTimestamp = 0; // of anything that had already happened, so not deletionTimestamp
};

struct LoadOptions {
    Symbol ns{"default"}; // for namespaced objects that name none
};

// Each path is a file, a folder or "-" for standard input. A failure names the file, the line and the field.
Result<Input> loadFiles(const std::vector<std::string>& paths, const LoadOptions& options = {});
Result<Input> loadText(std::string_view bytes, std::string_view fileName, const LoadOptions& options = {});

// A whole file, or standard input for "-", as UTF-8.
Result<std::string> readTextFile(const std::string& path);

} // namespace whatif
