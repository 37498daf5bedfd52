#pragma once

#include <QWidget>

namespace whatif::ui {

class MapView;

// One line under the map that says what its marks mean at the present zoom.
class MapKey : public QWidget {
    Q_OBJECT

public:
    explicit MapKey(const MapView& map);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const MapView& m_map;
};

} // namespace whatif::ui
