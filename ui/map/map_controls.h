#pragma once

#include "map/map_frame.h"

#include <QWidget>

class QLineEdit;
class QMenu;
class QPushButton;

namespace whatif::ui {

class MapState;

// Grouping, colouring and search.
class MapControls : public QWidget {
    Q_OBJECT

public:
    explicit MapControls(MapState& state);

    QMenu* groupMenu() const;
    QMenu* colourMenu() const;
    void focusSearch();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fillGroupMenu();
    void fillColourMenu();
    void showSettings();

    MapState& m_state;
    QPushButton* m_group;
    QPushButton* m_colour;
    QLineEdit* m_search;
};

} // namespace whatif::ui
