#include "rows/row_list.h"

#include "document/document.h"
#include "editors/object_menu.h"
#include "rows/row_painter.h"
#include "style/drawing.h"
#include "style/plain_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>

namespace whatif::ui {

QString Row::plainText() const {
    return dotted({text, trailing, detail});
}

void RowModel::setRows(std::size_t count, Source source) {
    beginResetModel();
    m_count = static_cast<int>(count);
    m_source = std::move(source);
    endResetModel();
}

void RowModel::refresh() {
    if (m_count > 0) {
        emit dataChanged(index(0), index(m_count - 1));
    }
}

QVariant RowModel::data(const QModelIndex& index, int role) const {
    if (index.isValid() && (role == Qt::DisplayRole || role == Qt::AccessibleTextRole)) {
        return rowAt(index.row()).plainText();
    }
    if (index.isValid() && role == Qt::ToolTipRole) {
        const Row row = rowAt(index.row());
        const bool mayBeCut = row.look == Row::Look::Entry || row.look == Row::Look::Step;
        return plainToolTip(row.toolTip.isEmpty() && mayBeCut ? row.plainText() : row.toolTip);
    }
    return {};
}

class RowList::Delegate : public QAbstractItemDelegate {
public:
    explicit Delegate(RowList& list) : QAbstractItemDelegate(&list), m_list(list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Row row = m_list.m_model.rowAt(index.row());
        const bool leads = !isEmpty(row.target);
        painter->save();
        if (row.current || (leads && row.target == m_list.m_document.selection())) {
            drawBox(*painter, option.rect, 6, theme().wash(Tone::Accent), theme().ink(Tone::Accent));
        } else if (leads && option.state.testFlag(QStyle::State_MouseOver)) {
            drawBox(*painter, option.rect, 6, theme().inset);
        }
        paintRow(painter, option.rect, row);
        if (option.state.testFlag(QStyle::State_HasFocus) &&
            m_list.window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
            drawBox(*painter, option.rect, 6, Qt::transparent, theme().ink(Tone::Muted));
        }
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        // The view stretches each row to its own width.
        return {1, paintRow(nullptr, m_list.viewport()->rect(), m_list.m_model.rowAt(index.row()))};
    }

private:
    RowList& m_list;
};

RowList::RowList(Document& document, const QString& name, const QString& accessibleName) : m_document(document) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setModel(&m_model);
    setItemDelegate(new Delegate(*this));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(20);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListView::clicked, this, &RowList::choose);
    connect(&document, &Document::selectionChanged, viewport(), qOverload<>(&QWidget::update));
}

void RowList::setRows(std::size_t count, RowModel::Source source) {
    const int current = std::min(currentIndex().row(), static_cast<int>(count) - 1);
    m_model.setRows(count, std::move(source));
    if (current >= 0 && hasFocus()) {
        setAutoScroll(false);
        setCurrentIndex(m_model.index(current));
        setAutoScroll(true);
    }
    updateGeometry();
}

void RowList::setRows(std::vector<Row> rows) {
    const std::size_t count = rows.size();
    setRows(count, [all = std::move(rows)](std::size_t index) { return all[index]; });
}

void RowList::hugRows(int mostRows) {
    m_mostRows = mostRows;
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void RowList::keepRoomForScrollBar() {
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    QScrollBar* bar = verticalScrollBar();
    bar->setEnabled(false);
    connect(bar, &QScrollBar::rangeChanged, bar, [bar](int least, int most) { bar->setEnabled(most > least); });
}

int RowList::heightOfRows(int count) const {
    int height = 0;
    for (int row = 0; row < std::min(count, m_model.rowCount()); ++row) {
        height += sizeHintForRow(row);
    }
    return height;
}

QSize RowList::sizeHint() const {
    return {240, heightOfRows(m_mostRows > 0 ? m_mostRows : 5)};
}

QSize RowList::minimumSizeHint() const {
    return {120, std::min(heightOfRows(2), 60)};
}

void RowList::resizeEvent(QResizeEvent* event) {
    QListView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width() && !uniformItemSizes()) {
        scheduleDelayedItemsLayout();
        updateGeometry();
    }
}

void RowList::choose(const QModelIndex& index) {
    if (const Selection target = index.isValid() ? m_model.rowAt(index.row()).target : Selection(); !isEmpty(target)) {
        m_document.select(target);
    }
}

void RowList::copy(const QModelIndex& index) const {
    if (index.isValid()) {
        const Row row = m_model.rowAt(index.row());
        const bool isName = row.look == Row::Look::Step || row.look == Row::Look::Title ||
                            (row.look == Row::Look::Entry && !isEmpty(row.target));
        QGuiApplication::clipboard()->setText(isName ? row.text : row.plainText());
    }
}

void RowList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space) {
        choose(currentIndex());
    } else if (event->matches(QKeySequence::Copy)) {
        copy(currentIndex());
    } else if (event->text().isEmpty()) {
        // Typing would search, and so make every row.
        window()->setAttribute(Qt::WA_KeyboardFocusChange);
        QListView::keyPressEvent(event);
    }
}

void RowList::changeEvent(QEvent* event) {
    QListView::changeEvent(event);
    if (event->type() == QEvent::StyleChange) {
        scheduleDelayedItemsLayout();
        updateGeometry();
    }
}

void RowList::contextMenuEvent(QContextMenuEvent* event) {
    const QPersistentModelIndex index =
        event->reason() == QContextMenuEvent::Mouse ? indexAt(event->pos()) : currentIndex();
    if (!index.isValid()) {
        return;
    }
    const Selection target = m_model.rowAt(index.row()).target;
    const bool hasActions = m_document.scene() && m_document.scene()->knows(target);
    QMenu* menu = hasActions ? makeObjectMenu(m_document, target, window()) : new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addSeparator();
    menu->addAction(tr("Copy the text"), this, [this, index] { copy(index); });
    menu->popup(event->globalPos());
}

} // namespace whatif::ui
