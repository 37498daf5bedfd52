#pragma once

#include "inspector/descriptions.h"
#include "rows/row_list.h"

namespace whatif::ui {

// A list in which some rows are bars of a chart, and some are widgets that scroll with it.
class DetailList : public RowList {
public:
    DetailList(Document& document, const QString& name, const QString& accessibleName);

    // Takes the widget as its own. Showing and hiding it stays the caller's business.
    void adopt(QWidget* widget);
    // Both maps are by row.
    void setDetails(std::vector<Row> details, std::map<std::size_t, DomainBar> bars,
                    std::map<std::size_t, QWidget*> widgets);
    // For when the ids in the rows have lost their meaning, and new rows are yet to come.
    void dropTargets();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void updateGeometries() override;
    void scrollContentsBy(int dx, int dy) override;

private:
    class Painter;

    int heightOf(const QWidget& widget) const;
    void placeWidgets();

    std::vector<Row> m_details;
    std::map<std::size_t, DomainBar> m_bars;
    std::map<std::size_t, QWidget*> m_widgets;
};

} // namespace whatif::ui
