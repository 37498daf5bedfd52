#include "map/map_panel.h"

#include "document/document.h"
#include "editors/node_menu.h"
#include "map/map_key.h"
#include "map/map_view.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace whatif::ui {
namespace {

constexpr double zoomStep = 1.5;

} // namespace

MapPanel::MapPanel(Document& document) : m_map(new MapView(document)), m_controls(new QWidget) {
    auto* foot = new QHBoxLayout;
    foot->setSpacing(0);
    foot->addWidget(new MapKey(*m_map));
    const auto addZoomButton = [&](const QString& text, const QString& name, double factor) {
        auto* button = new QToolButton;
        button->setText(text);
        button->setAccessibleName(name);
        button->setToolTip(name);
        connect(button, &QToolButton::clicked, m_map, [this, factor] { m_map->zoomBy(factor); });
        foot->addWidget(button);
    };
    addZoomButton(QStringLiteral("−"), tr("Zoom out"), 1 / zoomStep);
    addZoomButton(QStringLiteral("+"), tr("Zoom in"), zoomStep);
    addZoomButton(tr("Fit"), tr("Show the whole cluster"), 0);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    layout->addWidget(m_map, 1);
    layout->addLayout(foot);
    setFocusProxy(m_map);
    connect(m_map, &MapView::nodeMenuRequested, this, [this, &document](NodeId node, QPoint position) {
        makeNodeMenu(document, {node}, window())->popup(position);
    });
}

void MapPanel::addViewActions(QMenu& menu) {
    menu.addAction(tr("Zoom &in"), this, [this] { m_map->zoomBy(zoomStep); })
        ->setShortcuts({QKeySequence(tr("Ctrl++")), QKeySequence(tr("Ctrl+="))});
    menu.addAction(tr("Zoom &out"), QKeySequence::ZoomOut, this, [this] { m_map->zoomBy(1 / zoomStep); });
    menu.addAction(tr("&Whole cluster"), QKeySequence(tr("Ctrl+0")), m_map, &MapView::zoomToFit);
}

void MapPanel::addExportActions(QMenu&) {}

QImage MapPanel::picture() const {
    return m_map->grab().toImage();
}

} // namespace whatif::ui
