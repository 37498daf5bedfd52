#pragma once

#include "formats/json_text.h"
#include "formats/loading/dump_text.h"
#include "formats/loading/intake.h"

// What tools write within one file, besides objects and lists.
namespace whatif {

// The kind that a file's name or a key stands for: pods, pvcs, storage-classes, priorityClasses. Empty if it is none
// that is read, or if `group` is given and is not the kind's; "core" names the group without a name.
std::string_view kindSpelled(std::string_view word, std::string_view group = {});

// One member of kube-scheduler-simulator's export, or of any other map from kinds to their objects.
struct KeyedList {
    std::string_view kind;
    std::string_view json;
};
std::vector<KeyedList> keyedListsIn(const JsonOutline& outline);

// One entry of a recording: kube-scheduler-simulator's, kwokctl's, or a watch's.
struct Change {
    enum class Action : std::uint8_t { Put, Patch, Delete };

    Action action = Action::Put;
    std::string_view kind;
    std::string_view ns;
    std::string_view name;
    JsonValue* content = nullptr; // the object, or the patch
};
std::optional<Change> changeIn(JsonValue& value);

// A hook that only `helm test`, an uninstall or a rollback runs. `helm template` prints it with the rest.
bool isIdleHelmHook(const JsonValue& object);

// From the answer to /version, as the server, `kubectl version` or a support bundle gives it.
std::optional<int> serverMinorIn(const JsonValue& value);

// The message of a Status that came instead of what was asked for.
std::optional<std::string_view> failureIn(const JsonValue& value);
// Records what an error that was saved with the data says is missing.
void noteToolError(Intake& intake, const std::string& where, std::string_view message);

// Notes how much of the cluster a file covers, if its lists are those of `kubectl cluster-info dump`.
void judgeClusterInfoStream(const std::vector<Listing>& listings, const Noise& noise, std::string_view file,
                            Ledger& ledger);

} // namespace whatif
