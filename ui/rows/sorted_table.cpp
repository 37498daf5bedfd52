#include "rows/sorted_table.h"

#include "document/document.h"
#include "editors/node_menu.h"
#include "editors/object_menu.h"
#include "style/drawing.h"
#include "style/plain_text.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>
#include <QPointer>
#include <QScrollBar>

#include <numeric>

namespace whatif::ui {
namespace {

struct Sorted {
    TableData data;
    std::vector<std::uint32_t> order;
    int selectedRow = -1;
};

Sorted sortRows(TableData data, int column, Qt::SortOrder direction, const Selection& selection) {
    Sorted sorted{std::move(data), {}};
    sorted.order.resize(sorted.data.rows);
    std::iota(sorted.order.begin(), sorted.order.end(), 0);
    if (column >= 0 && column < sorted.data.headers.size()) {
        std::vector<TableCell> cells(sorted.data.rows);
        std::ranges::transform(sorted.order, cells.begin(),
                               [&](std::size_t row) { return sorted.data.cell(row, column); });
        std::ranges::stable_sort(sorted.order, [&](std::uint32_t one, std::uint32_t other) {
            const TableCell& first = cells[direction == Qt::AscendingOrder ? one : other];
            const TableCell& second = cells[direction == Qt::AscendingOrder ? other : one];
            return first.number != second.number ? first.number < second.number : first.text < second.text;
        });
    }
    if (!isEmpty(selection)) {
        const auto found = std::ranges::find(sorted.order, selection, sorted.data.object);
        sorted.selectedRow = found != sorted.order.end() ? static_cast<int>(found - sorted.order.begin()) : -1;
    }
    return sorted;
}

} // namespace

void setUpRows(QTableView& table) {
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setTabKeyNavigation(false);
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.setSelectionMode(QAbstractItemView::SingleSelection);
    table.verticalHeader()->hide();
}

class SortedTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const Sorted& rows() const { return m_rows; }

    // A table of the same size keeps its selection and its place.
    void setRows(Sorted rows) {
        if (rows.order.size() != m_rows.order.size() || rows.data.headers != m_rows.data.headers) {
            beginResetModel();
            m_rows = std::move(rows);
            endResetModel();
            return;
        }
        m_rows = std::move(rows);
        if (rowCount({}) > 0) {
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
        }
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.order.size());
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.data.headers.size());
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_rows.data.headers.value(section)
                                                                        : QVariant();
    }
    QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::FontRole) {
            return index.isValid() ? fontFor(TextStyle::Small) : QVariant();
        }
        if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::ForegroundRole)) {
            return {};
        }
        const TableCell cell = m_rows.data.cell(m_rows.order[index.row()], index.column());
        if (role == Qt::ForegroundRole) {
            return theme().ink(cell.tone);
        }
        return role == Qt::DisplayRole ? cell.text : plainToolTip(cell.text);
    }

private:
    Sorted m_rows;
};

SortedTable::SortedTable(Document& document, const char* name, const QString& accessibleName)
    : m_document(document), m_lane(name), m_model(new Model(this)) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setModel(m_model);
    setUpRows(*this);
    verticalHeader()->setMinimumSectionSize(1);
    setHorizontalScrollMode(ScrollPerPixel);
    QHeaderView* header = horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setResizeContentsPrecision(60);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorShown(true);
    header->setSortIndicatorClearable(true);

    const auto choose = [this](const QModelIndex& index) {
        if (selectionModel()->selectedRows().size() <= 1) {
            m_document.select(objectAt(index));
        }
    };
    connect(this, &QTableView::clicked, this, choose);
    connect(this, &QTableView::activated, this, choose);
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this] {
        clearSelection();
        refill();
    });
    onStyleChange(this, [this] { fitColumns(); });
}

void SortedTable::setSource(std::function<TableData()> source) {
    m_source = std::move(source);
    refill();
}

void SortedTable::refill() {
    const QHeaderView* header = horizontalHeader();
    m_document.jobs().start(
        m_lane,
        [source = m_source, column = header->sortIndicatorSection(), direction = header->sortIndicatorOrder(),
         selection = m_document.selection()](const CancelFlag&) {
            return sortRows(source ? source() : TableData(), column, direction, selection);
        },
        [this, alive = QPointer(this)](Sorted rows) {
            if (!alive) {
                return;
            }
            const int place = verticalScrollBar()->value();
            const bool otherRows =
                rows.data.rows != m_model->rows().data.rows || rows.data.headers != m_model->rows().data.headers;
            const int selectedRow = rows.selectedRow;
            m_model->setRows(std::move(rows));
            if (otherRows) {
                fitColumns();
                updateGeometries();
                verticalScrollBar()->setValue(place);
            }
            if (selectedRow >= 0 && !selectionModel()->isRowSelected(selectedRow) && !hasFocus()) {
                selectRow(selectedRow);
            }
            emit filled(m_model->rowCount({}));
        });
}

void SortedTable::fitColumns() {
    verticalHeader()->setDefaultSectionSize(lineHeight(TextStyle::Small) + 5);
    horizontalHeader()->setStretchLastSection(false);
    for (int column = 0; column < m_model->columnCount({}); ++column) {
        const int title = qRound(textWidth(m_model->rows().data.headers[column], TextStyle::Heading)) + scaled(14);
        setColumnWidth(column, std::clamp(sizeHintForColumn(column) + 4, title, std::max(title, scaled(250))));
    }
    horizontalHeader()->setStretchLastSection(true);
}

Selection SortedTable::objectAt(const QModelIndex& index) const {
    const Sorted& rows = m_model->rows();
    return index.isValid() && m_document.scene()
               ? carryOver(rows.data.object(rows.order[index.row()]), *rows.data.outcome, *m_document.scene()->outcome)
               : Selection();
}

void SortedTable::contextMenuEvent(QContextMenuEvent* event) {
    std::vector<NodeId> nodes;
    for (const QModelIndex& index : selectionModel()->selectedRows()) {
        if (const NodeId node = selected<Node>(objectAt(index)); node.valid()) {
            nodes.push_back(node);
        }
    }
    const Selection object = objectAt(currentIndex());
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    const QPoint position = byMouse ? event->globalPos() : viewport()->mapToGlobal(visualRect(currentIndex()).center());
    if (!nodes.empty()) {
        makeNodeMenu(m_document, nodes, window())->popup(position);
    } else if (!isEmpty(object)) {
        makeObjectMenu(m_document, object, window())->popup(position);
    }
}

} // namespace whatif::ui
