#pragma once

#include "lessons/prose.h"
#include "scenario/object_ref.h"
#include "scenario/outcome.h"

// What a lesson can ask of an outcome. docs/lessons.md has the list.
namespace whatif::lessons {

// Nodes by name or by label. With neither, it is every node.
struct NodeChoice {
    std::vector<Symbol> names;
    Selector selector = Selector::everything();
    std::string text; // as written

    bool holds(const Node& node) const;
};

struct Condition;

// A figure that is read off an outcome, and the sentence that gives it.
struct Reading {
    Quantity value; // 1 or 0 for a measure that is true or false
    std::string words;
};

struct Measure {
    enum class Subject : std::uint8_t { Pods, Workload, Budget, Nodes, Word };

    std::string_view name;
    Subject subject = Subject::Pods;
    Reading (*read)(const Condition&, const Outcome&) = nullptr;
    std::vector<std::string> options; // the keys that may narrow it
    std::vector<std::string> words;   // those that it takes as its subject
    bool isFlag = false;
};

const std::vector<Measure>& allMeasures();
// What `by` takes.
const std::map<std::string, Mechanism>& removalNames();

struct Condition {
    const Measure* measure = nullptr;
    ObjectRef object; // with no kind for `all`
    std::string word;
    NodeChoice nodes;

    ObjectRef beside;
    Symbol image;
    Symbol key;
    Symbol resource;
    std::optional<Mechanism> removedBy;

    std::optional<Quantity> least;
    std::optional<Quantity> most;
    Prose text;
    int line = 0;
};

// One line of a checklist.
struct Mark {
    Prose text;
    bool met = false;
    std::string detail; // what was found, and what was wanted
};

Mark judge(const Condition& condition, const Outcome& outcome);

// What each pod of the shape asks for, where a limit stands in for a missing request.
ResourceList effectiveRequests(const PodShape& shape);
// Without the namespace where that is the usual one: "web", "shop/web".
std::string briefName(Symbol ns, std::string_view name);

} // namespace whatif::lessons
