#include "inspector/detail_list.h"

#include "style/drawing.h"

#include <QApplication>
#include <QPainter>
#include <QScrollBar>

namespace whatif::ui {
namespace {

constexpr int rowMargin = 6;

// A block for each pod while they can be told apart, and otherwise one bar.
void paintBar(QPainter& painter, const QRectF& rect, const Row& row, const DomainBar& bar) {
    const double nameWidth = rect.width() * 0.27;
    const double verdictWidth = rect.width() * (bar.showsNext ? 0.37 : 0.25);
    drawLine(painter, {rect.topLeft(), QSizeF(nameWidth - 4, rect.height())}, row.text, TextStyle::Small,
             theme().ink(Tone::Muted), Qt::AlignLeft, Qt::ElideLeft);
    drawLine(painter, rect.adjusted(rect.width() - verdictWidth + 6, 0, 0, 0), row.trailing, TextStyle::Small,
             theme().ink(row.tone));
    const QRectF room = rect.adjusted(nameWidth, 3, -verdictWidth, -3);
    const double places = static_cast<double>(std::max<std::int64_t>(bar.most + (bar.showsNext ? 1 : 0), 1));
    const double pitch = std::min<double>(room.width() / places, scaled(36));
    const bool blocks = pitch >= 6;
    const auto span = [&](std::int64_t first, std::int64_t count) {
        return QRectF(room.left() + pitch * static_cast<double>(first), room.top(),
                      std::max(pitch * static_cast<double>(count) - 2, 3.0), room.height());
    };
    for (std::int64_t pod = 0; pod < bar.pods; pod += blocks ? 1 : bar.pods) {
        drawBox(painter, span(pod, blocks ? 1 : bar.pods), 3, workloadColour(bar.colour));
    }
    if (bar.showsNext) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme().ink(row.tone), 1.2, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(span(bar.pods, 1).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    }
}

} // namespace

// Leaves all other rows to the list's own delegate.
class DetailList::Painter : public QAbstractItemDelegate {
public:
    explicit Painter(DetailList& list) : QAbstractItemDelegate(&list), m_list(list), m_plain(*list.itemDelegate()) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (const auto bar = m_list.m_bars.find(index.row()); bar != m_list.m_bars.end()) {
            painter->save();
            paintBar(*painter, option.rect.adjusted(rowMargin, 0, -rowMargin, 0), m_list.m_details[index.row()],
                     bar->second);
            painter->restore();
        } else if (!m_list.m_widgets.contains(index.row())) {
            m_plain.paint(painter, option, index);
        }
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (const auto widget = m_list.m_widgets.find(index.row()); widget != m_list.m_widgets.end()) {
            return {1, m_list.heightOf(*widget->second)};
        }
        return m_list.m_bars.contains(index.row()) ? QSize(1, scaled(22)) : m_plain.sizeHint(option, index);
    }

private:
    DetailList& m_list;
    const QAbstractItemDelegate& m_plain;
};

DetailList::DetailList(Document& document, const QString& name, const QString& accessibleName)
    : RowList(document, name, accessibleName) {
    setItemDelegate(new Painter(*this));
    keepRoomForScrollBar();
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (now != nullptr && viewport()->isAncestorOf(now)) {
            const int top = now->mapTo(viewport(), QPoint()).y();
            const int overhang = std::min(top, std::max(top + now->height() - viewport()->height(), 0));
            verticalScrollBar()->setValue(verticalScrollBar()->value() + overhang);
        }
    });
}

void DetailList::adopt(QWidget* widget) {
    widget->setParent(viewport());
    widget->installEventFilter(this);
}

void DetailList::setDetails(std::vector<Row> details, std::map<std::size_t, DomainBar> bars,
                            std::map<std::size_t, QWidget*> widgets) {
    const int scrolled = verticalScrollBar()->value();
    m_widgets.clear();
    setRows(0, {});
    m_details = std::move(details);
    m_bars = std::move(bars);
    m_widgets = std::move(widgets);
    setRows(m_details.size(), [this](std::size_t index) { return m_details[index]; });
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void DetailList::dropTargets() {
    for (Row& row : m_details) {
        row.target = {};
    }
}

int DetailList::heightOf(const QWidget& widget) const {
    const int natural = widget.hasHeightForWidth() ? widget.heightForWidth(viewport()->width() - 2 * rowMargin)
                                                   : widget.sizeHint().height();
    return widget.isHidden() ? 1 : std::max(natural, 1);
}

void DetailList::placeWidgets() {
    for (const auto& [row, widget] : m_widgets) {
        const QRect rect = visualRect(model()->index(static_cast<int>(row), 0));
        widget->setGeometry(rowMargin, rect.top(), viewport()->width() - 2 * rowMargin, rect.height());
    }
}

bool DetailList::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (watched->parent() != viewport()) {
        return RowList::eventFilter(watched, event);
    }
    if (type == QEvent::LayoutRequest || type == QEvent::ShowToParent || type == QEvent::HideToParent) {
        scheduleDelayedItemsLayout();
    }
    return false;
}

void DetailList::updateGeometries() {
    RowList::updateGeometries();
    placeWidgets();
}

void DetailList::scrollContentsBy(int dx, int dy) {
    RowList::scrollContentsBy(dx, dy);
    placeWidgets();
}

} // namespace whatif::ui
