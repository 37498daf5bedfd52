#pragma once

#include "map/map_frame.h"

#include <QObject>
#include <QTimer>

namespace whatif::ui {

class Document;

// The state that the map, its controls, its tables and the timeline share. Any change to it or to the document makes
// a new frame on a worker; the last one stays in view until then.
class MapState : public QObject {
    Q_OBJECT

public:
    MapState(Document& document, QObject* parent);

    Document& document() const { return m_document; }
    // Null while no cluster is open.
    const std::shared_ptr<const MapFrame>& frame() const { return m_frame; }

    const MapSettings& settings() const { return m_settings; }
    void groupBy(Symbol label);
    void colourBy(Colouring colouring);
    // A second time shows them all again.
    void showOnlyColour(int colour);
    void shadeByScore(bool byScore);
    void search(const QString& text);
    // Shows the side after the steps, when so many of the events had happened. None for all.
    void movePlayhead(std::optional<std::size_t> moment);
    // Closes the gaps that nodes have left, and puts the rest in order of name.
    void tidy();

    // The nodes that are selected together, by name. The document knows only the last that was clicked.
    const std::set<Symbol>& picked() const { return m_picked; }
    void pick(std::set<Symbol> names);
    // Those that the document has, in the map's order.
    std::vector<NodeId> nodesNamed(const std::set<Symbol>& names) const;
    // For an object of the frame, which may be of an outcome that the document has just replaced.
    Selection inDocument(const Selection& selection) const;
    void select(const Selection& selection);
    void selectNextMatch();

signals:
    void settingsChanged();
    void frameChanged();
    void pickedChanged();

private:
    void followScene();
    void followSelection();
    void announceSettings();
    void requestFrame();
    void catchUp();

    Document& m_document;
    MapSettings m_settings;
    std::set<Symbol> m_picked;
    std::shared_ptr<const MapFrame> m_frame;
    std::shared_ptr<const Outcome> m_outcome; // that the playhead is in
    bool m_stale = false;
    bool m_tidies = false;
    QTimer m_patience; // for the selected pod's explanation, without which the answers would blink
};

} // namespace whatif::ui
