#pragma once

#include "document/selection.h"
#include "style/theme.h"

#include <QTableView>

#include <functional>
#include <memory>
#include <optional>

namespace whatif {
struct Outcome;
}

namespace whatif::ui {

class Document;

struct TableCell {
    QString text;
    Tone tone = Tone::Plain;
    std::optional<double> number; // to sort by
};

// Rows that are put into words as they come into view. Its functions own what they read, and run on any thread.
struct TableData {
    QStringList headers;
    std::size_t rows = 0;
    std::function<TableCell(std::size_t row, int column)> cell;
    std::function<Selection(std::size_t row)> object;
    std::shared_ptr<const Outcome> outcome; // whose objects they are
};

// A table that reads as a list: whole rows, without a grid or row numbers.
void setUpRows(QTableView& table);

// A table that is made and sorted on a worker. A click or Return selects a row's object, and a right click opens its
// menu.
class SortedTable : public QTableView {
    Q_OBJECT

public:
    // `name` is a literal: the object's name, and the lane of its jobs.
    SortedTable(Document& document, const char* name, const QString& accessibleName);

    void setSource(std::function<TableData()> source);

signals:
    void filled(int rows);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    class Model;

    void refill();
    void fitColumns();
    Selection objectAt(const QModelIndex& index) const;

    Document& m_document;
    const char* m_lane;
    Model* m_model;
    std::function<TableData()> m_source;
};

} // namespace whatif::ui
