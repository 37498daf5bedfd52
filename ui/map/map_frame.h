#pragma once

#include "document/node_marks.h"
#include "document/scene.h"
#include "map/map_places.h"
#include "map/map_words.h"

#include <limits>

namespace whatif {
struct Explanation;
struct NodeJudgement;
} // namespace whatif

namespace whatif::ui {

enum class Colouring : std::uint8_t { Workload, Namespace, Qos, Priority, Status };

// A tile's colour is a number for workloadColour(), or this.
constexpr int alarmColour = std::numeric_limits<int>::min();

// How the user has chosen to look at the cluster.
struct MapSettings {
    Symbol groupLabel; // divides the zones
    Colouring colouring = Colouring::Workload;
    std::optional<int> onlyColour; // chosen in the legend; the others fade
    bool byScore = false;
    std::string search;
    std::optional<std::size_t> playhead; // how many events have happened; none for all
};

struct MapSources {
    std::shared_ptr<const Scene> scene;
    Selection selection;
    std::shared_ptr<const Explanation> explanation;
    std::shared_ptr<const NodeMarks> marks;
    MapSettings settings;
};

struct ColourEntry {
    int colour = 0;
    QString name;
    int pods = 0;
    WorkloadId workload;
};

// What a node says of the selected pod, or what an analysis says of the node.
struct Answer {
    // How much of a heat cell it fills, so that colour is not all that tells answers apart.
    enum class Weight : std::uint8_t { Dot, Half, Whole };

    Remark remark; // empty for none
    QString sign;
    Weight weight = Weight::Dot;
    float strength = 1;  // less for a lower score
    bool graded = false; // strengths differ from node to node
};

struct CardNotes {
    struct Band {
        int colour = 0;
        int pods = 0;
    };

    Answer answer;
    const NodeJudgement* judgement = nullptr;
    Remark domainCount;    // of a spread by something finer than the zone
    std::vector<Band> mix; // for a heat cell, when colour is not by workload
    bool dim = false;
};

struct ZonalVolume {
    const PersistentVolume* volume = nullptr;
    PodTile user; // its pod is invalid when none uses the volume
};

struct ZoneNotes {
    int nodes = 0;
    int pods = 0;
    Remark count; // of the selected pod's kind
    std::vector<ZonalVolume> volumes;
    bool shifted = false;
};

// A line from the selected pod.
struct PodLink {
    enum class Kind : std::uint8_t { Repels, Attracts, Predecessor, Successor };

    PodId pod;
    Kind kind = Kind::Repels;
    bool required = true;
    Symbol topologyKey;
};

// A pod on its way from one tile to another. An invalid end is the tray of Pending pods.
struct Glide {
    PodTile tile;
    PodId from;
    PodId to;
};

// All that one picture of the map shows. It is made on a worker and never changes.
struct MapFrame : MapSources {
    // Places, colours and glides follow on from `former`.
    MapFrame(MapSources sources, const MapFrame* former);

    const Cluster& cluster() const { return scene->cluster(); }
    std::size_t moment() const;
    // -1 for a pod that is never on a node.
    int cardOf(PodId pod) const;
    int cellOf(int card) const { return places.cellByName.at(map.cards[card].name); }
    // Its own name when it has none.
    QString workloadOf(const Pod& pod) const;
    // What a tile's colour stands for.
    QString categoryOf(const PodTile& tile) const;

    MapData map; // the scene's at the playhead, recoloured
    MapPlaces places;
    std::vector<CardNotes> cardNotes;
    std::vector<ZoneNotes> zoneNotes;
    std::vector<Remark> sectionCounts;
    bool hasVolumes = false; // at any moment, so that their room does not come and go

    std::vector<ColourEntry> legend;
    std::size_t unlisted = 0; // workloads past those that any legend has room for
    NumbersByName categoryColours;
    std::set<PodTile::Look> looks; // those that tiles have

    std::string selectionKey;
    PodId selectedPod;
    int selectedCard = -1;
    bool judged = false; // the answers are to the selected pod
    QString spreadRule;
    std::vector<PodLink> links;

    std::vector<Selection> matches; // of the search, nodes first
    std::size_t matchingNodes = 0;
    QString searchProblem;

    std::vector<Glide> glides;
};

// The parts of the constructor that are in map_colouring.cpp, map_search.cpp and map_selection.cpp.
void colourPods(MapFrame& frame, const MapFrame* former);
void applySearch(MapFrame& frame);
void applySelection(MapFrame& frame);

} // namespace whatif::ui
