#pragma once

#include "rows/row.h"

#include <QAbstractListModel>
#include <QListView>

#include <functional>

namespace whatif::ui {

class Document;

// Rows are made when a view asks for them, so a list of thousands costs what is in view.
class RowModel : public QAbstractListModel {
    Q_OBJECT

public:
    using Source = std::function<Row(std::size_t)>;

    void setRows(std::size_t count, Source source);
    void refresh();
    Row rowAt(int index) const { return m_source(index); }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_count; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    int m_count = 0;
    Source m_source;
};

// A click or Return selects a row's target in the document, and the row of what is selected is marked.
class RowList : public QListView {
    Q_OBJECT

public:
    RowList(Document& document, const QString& name, const QString& accessibleName);

    void setRows(std::size_t count, RowModel::Source source);
    void setRows(std::vector<Row> rows);
    RowModel& rows() { return m_model; }
    // Asks its layout for the height of its rows, and no more.
    void hugRows(int mostRows);

    // For rows that wrap, since the bar would change the wrapping, and the wrapping whether there is a bar.
    void keepRoomForScrollBar();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    Document& document() const { return m_document; }

    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Delegate;

    void choose(const QModelIndex& index);
    void copy(const QModelIndex& index) const;
    int heightOfRows(int count) const;

    Document& m_document;
    RowModel m_model;
    int m_mostRows = 0;
};

} // namespace whatif::ui
