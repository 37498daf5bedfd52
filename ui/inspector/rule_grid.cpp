#include "inspector/rule_grid.h"

#include "document/document.h"
#include "editors/vocabulary.h"
#include "rows/sorted_table.h"
#include "style/plain_text.h"

#include <QAbstractTableModel>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTabWidget>
#include <QTableView>

#include <numeric>

namespace whatif::ui {
namespace {

// A row for each node, and a column for each rule that fails on some node or that gives scores.
class RuleGridModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setJudgement(std::shared_ptr<const Scene> scene, std::shared_ptr<const Explanation> explanation) {
        beginResetModel();
        m_scene = std::move(scene);
        m_explanation = std::move(explanation);
        m_columns = m_explanation ? columnsFor(m_explanation->judgement) : std::vector<Column>();
        m_order.resize(m_explanation ? m_explanation->judgement.nodes.size() : 0);
        reorder();
        endResetModel();
    }

    const std::shared_ptr<const Scene>& scene() const { return m_scene; }
    NodeId nodeAt(int row) const { return judgementOf(m_order[row]).node; }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_order.size());
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || section < 0 || section >= std::ssize(m_columns)) {
            return {};
        }
        const Column& column = m_columns[section];
        if (role == Qt::TextAlignmentRole) {
            return alignmentOf(column);
        }
        if (role == Qt::ToolTipRole) {
            return plainToolTip(shown(column.plugin));
        }
        return role == Qt::DisplayRole ? QVariant(column.title) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) {
            return {};
        }
        const auto cell = [&] { return cellOf(m_order[index.row()], m_columns[index.column()]); };
        switch (role) {
        case Qt::DisplayRole:
            return cell().text;
        case Qt::AccessibleDescriptionRole:
            return cell().detail;
        case Qt::ToolTipRole:
            return plainToolTip(cell().detail);
        case Qt::ForegroundRole:
            return theme().ink(cell().tone);
        case Qt::TextAlignmentRole:
            return alignmentOf(m_columns[index.column()]);
        default:
            return {};
        }
    }

    void sort(int column, Qt::SortOrder order) override {
        beginResetModel();
        m_sortedBy = column >= 0 && column < std::ssize(m_columns) ? m_columns[column].title : QString();
        m_descending = order == Qt::DescendingOrder;
        reorder();
        endResetModel();
    }

    // It goes by title, since the columns differ from pod to pod. Without that one, it is the verdict's.
    int sortedColumn() const {
        const auto found = std::ranges::find(m_columns, m_sortedBy, &Column::title);
        return found != m_columns.end() ? static_cast<int>(found - m_columns.begin()) : 2;
    }
    Qt::SortOrder sortOrder() const {
        const bool kept = std::ranges::count(m_columns, m_sortedBy, &Column::title) > 0;
        return kept && m_descending ? Qt::DescendingOrder : Qt::AscendingOrder;
    }

private:
    enum class Shows : std::uint8_t { Name, Zone, Verdict, Filter, Score };
    struct Column {
        Shows shows;
        QString title;
        std::string_view plugin;
    };
    struct Cell {
        QString text;
        Tone tone = Tone::Plain;
        QString detail;
        double rank = 0; // it sorts by this, the best first, and then by its text
    };

    static std::vector<Column> columnsFor(const Judgement& judgement) {
        std::vector<Column> filters;
        std::vector<Column> scores;
        for (const NodeJudgement& node : judgement.nodes) {
            for (const Reason& reason : node.reasons) {
                if (std::ranges::count(filters, reason.plugin, &Column::plugin) == 0) {
                    filters.push_back({Shows::Filter, pluginTitle(reason.plugin), reason.plugin});
                }
            }
            for (const auto& score : node.scores) {
                if (std::ranges::count(scores, score.plugin, &Column::plugin) == 0) {
                    scores.push_back({Shows::Score, Tr::tr("%1 score").arg(pluginTitle(score.plugin)), score.plugin});
                }
            }
        }
        std::vector<Column> columns{
            {Shows::Name, Tr::tr("Node")}, {Shows::Zone, Tr::tr("Zone")}, {Shows::Verdict, Tr::tr("Verdict")}};
        columns.insert(columns.end(), filters.begin(), filters.end());
        columns.insert(columns.end(), scores.begin(), scores.end());
        return columns;
    }

    static QVariant alignmentOf(const Column& column) {
        return static_cast<int>(Qt::AlignVCenter | (column.shows == Shows::Score ? Qt::AlignHCenter : Qt::AlignLeft));
    }

    // An empty plugin takes the failures of all.
    static Cell failuresOf(const NodeJudgement& node, std::string_view plugin) {
        QStringList briefs;
        QStringList details;
        double gap = 0;
        for (const Reason& reason : node.reasons) {
            if (plugin.empty() || reason.plugin == plugin) {
                briefs << shown(reason.brief);
                details << shown(reason.detail);
                gap += 1 + reason.gap;
            }
        }
        const QString text =
            plugin.empty() ? countOf(briefs.size(), Tr::tr("1 rule"), Tr::tr("%1 rules")) : briefs.join("; ");
        return briefs.empty() ? Cell{QStringLiteral("✓"), Tone::Muted, Tr::tr("passes")}
                              : Cell{marked(Tone::Bad, text), Tone::Bad, details.join('\n'), gap};
    }

    const NodeJudgement& judgementOf(std::size_t place) const { return m_explanation->judgement.nodes[place]; }

    Cell cellOf(std::size_t place, const Column& column) const {
        const NodeJudgement& judged = judgementOf(place);
        const Cluster& cluster = m_scene->cluster();
        if (column.shows == Shows::Name) {
            const QString name = shown(cluster[judged.node].meta.name);
            return {cluster[m_explanation->pod].node == judged.node ? Tr::tr("%1 (its node)").arg(name) : name};
        }
        if (column.shows == Shows::Zone) {
            return {shown(cluster[judged.node].zone()), Tone::Muted};
        }
        if (column.shows == Shows::Filter) {
            return failuresOf(judged, column.plugin);
        }
        if (column.shows == Shows::Verdict) {
            Cell cell = judged.feasible() ? Cell{marked(Tone::Good, Tr::tr("%1 points").arg(judged.total)), Tone::Good}
                                          : failuresOf(judged, {});
            cell.rank = static_cast<double>(place);
            return cell;
        }
        const auto score = std::ranges::find(judged.scores, column.plugin, &NodeJudgement::Score::plugin);
        return score == judged.scores.end()
                   ? Cell{.rank = 1}
                   : Cell{.text = QString::number(score->weighted), .rank = -static_cast<double>(score->weighted)};
    }

    void reorder() {
        std::iota(m_order.begin(), m_order.end(), 0);
        // The judgement comes in the order of its verdicts.
        if (m_order.empty() ||
            (m_columns[sortedColumn()].shows == Shows::Verdict && sortOrder() == Qt::AscendingOrder)) {
            return;
        }
        std::vector<std::pair<double, QString>> keys;
        for (const std::size_t place : m_order) {
            const Cell cell = cellOf(place, m_columns[sortedColumn()]);
            keys.emplace_back(cell.rank, cell.text);
        }
        const bool descending = sortOrder() == Qt::DescendingOrder;
        std::ranges::stable_sort(m_order, [&](std::size_t one, std::size_t other) {
            return descending ? keys[other] < keys[one] : keys[one] < keys[other];
        });
    }

    std::shared_ptr<const Scene> m_scene;
    std::shared_ptr<const Explanation> m_explanation;
    std::vector<Column> m_columns;
    std::vector<std::size_t> m_order; // places in the judgement
    QString m_sortedBy;
    bool m_descending = false;
};

class RuleGrid : public QWidget {
public:
    explicit RuleGrid(Document& document)
        : m_document(document), m_model(new RuleGridModel(this)), m_table(new QTableView),
          m_hint(plainLabel(Tr::tr("Select a pod to see every rule and score on every node."), "muted")) {
        m_table->setObjectName("ruleGrid");
        m_table->setAccessibleName(Tr::tr("Every rule on every node, for the selected pod"));
        m_table->setModel(m_model);
        setUpRows(*m_table);
        m_table->setAlternatingRowColors(true);
        m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
        m_table->horizontalHeader()->setHighlightSections(false);
        m_table->horizontalHeader()->setResizeContentsPrecision(200);
        m_table->setSortingEnabled(true);
        m_table->hide();
        m_hint->setAlignment(Qt::AlignCenter);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(8, 0, 0, 0);
        layout->addWidget(m_table);
        layout->addWidget(m_hint);

        auto* sortByKey = new QAction(Tr::tr("Sort by this column"), m_table);
        sortByKey->setShortcut(Qt::Key_Space);
        sortByKey->setShortcutContext(Qt::WidgetShortcut);
        m_table->addAction(sortByKey);
        connect(sortByKey, &QAction::triggered, this, &RuleGrid::sortByCurrentColumn);
        connect(m_table, &QTableView::activated, this, [this](const QModelIndex& index) {
            if (m_model->scene() == m_document.scene()) {
                m_document.select(m_model->nodeAt(index.row()));
            }
        });
        connect(&document, &Document::explanationChanged, this, &RuleGrid::refresh);
        connect(&document, &Document::selectionChanged, this, &RuleGrid::refresh);
        connect(&document, &Document::sceneChanged, this, &RuleGrid::refresh);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { fitColumns(); }

private:
    void refresh() {
        const bool judged = m_document.selectionCanBeExplained();
        if (judged && !m_document.explanation()) {
            return; // it is on the way, and the table would only flicker
        }
        m_model->setJudgement(m_document.scene(), m_document.explanation());
        if (judged) {
            m_table->horizontalHeader()->setSortIndicator(m_model->sortedColumn(), m_model->sortOrder());
        }
        m_table->setVisible(judged);
        m_hint->setVisible(!judged);
        if (isVisible()) {
            fitColumns();
        }
    }

    void fitColumns() {
        m_table->verticalHeader()->setDefaultSectionSize(scaled(22));
        m_table->resizeColumnsToContents();
        for (int column = 0; column < m_model->columnCount({}); ++column) {
            m_table->setColumnWidth(column, std::min(m_table->columnWidth(column) + 8, scaled(280)));
        }
    }

    void sortByCurrentColumn() {
        const int column = std::max(m_table->currentIndex().column(), 0);
        const bool reverses = column == m_model->sortedColumn() && m_model->sortOrder() == Qt::AscendingOrder;
        m_table->sortByColumn(column, reverses ? Qt::DescendingOrder : Qt::AscendingOrder);
        m_table->setCurrentIndex(m_model->index(0, column));
    }

    Document& m_document;
    RuleGridModel* m_model;
    QTableView* m_table;
    QLabel* m_hint;
};

} // namespace

void addRuleGridTab(QTabWidget& tabs, Document& document) {
    tabs.addTab(new RuleGrid(document), Tr::tr("Nodes × rules"));
}

} // namespace whatif::ui
