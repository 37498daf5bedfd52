#include "addons/addon_views.h"
#include "document/document.h"
#include "editors/input.h"
#include "rows/sorted_table.h"
#include "style/plain_text.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QRegularExpression>
#include <QTabWidget>
#include <QToolButton>

namespace whatif::ui {
namespace {

// "$0.19", "33%" and "1.2 ms" sort by their numbers.
TableCell reportCell(const AddonReport& report, std::size_t row, std::size_t column) {
    static const QRegularExpression amount(R"(^([-+]?)\$?([\d,]*\.?\d+)(%| \w+)?$)");
    TableCell cell{shown(report.rows[row][column])};
    if (const QRegularExpressionMatch match = amount.match(cell.text); match.hasMatch()) {
        cell.number = (match.captured(1) + match.captured(2).remove(',')).toDouble();
    }
    if (report.warnings.contains({row, column})) {
        cell.tone = Tone::Warning;
    }
    return cell;
}

// The first that any of its cells names.
Selection objectInRow(const Outcome& outcome, const std::vector<std::string>& row) {
    for (const std::string& cell : row) {
        for (const char* kind : {"", "pod/", "node/"}) {
            if (const Selection found = findObject(outcome, kind + cell); !isEmpty(found)) {
                return found;
            }
        }
    }
    return {};
}

TableData reportTable(const std::shared_ptr<const Outcome>& outcome, const AddonReport& report) {
    TableData table{.rows = report.rows.size(), .outcome = outcome};
    for (const std::string& column : report.columns) {
        table.headers << shown(column);
    }
    table.cell = [outcome, &report](std::size_t row, int column) {
        return column < std::ssize(report.rows[row]) ? reportCell(report, row, column) : TableCell();
    };
    table.object = [outcome, &report](std::size_t row) { return objectInRow(*outcome, report.rows[row]); };
    return table;
}

class ReportsTab : public QWidget {
public:
    ReportsTab(QTabWidget& tabs, Document& document)
        : m_tabs(tabs), m_document(document), m_table(new SortedTable(document, "report", Tr::tr("Report"))) {
        m_summary->setObjectName("reportSummary");
        m_summary->setTextInteractionFlags(Qt::TextSelectableByMouse);
        m_summary->setContentsMargins(5, 0, 8, 0);
        auto* bar = new QWidget;
        bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        bar->setLayout(m_titles);
        m_titles->setContentsMargins(0, 0, 0, 0);
        m_titles->addStretch();
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(8, 0, 0, 0);
        layout->setSpacing(1);
        layout->addWidget(bar);
        layout->addWidget(m_summary);
        layout->addWidget(m_table, 1);
        connect(m_buttons, &QButtonGroup::idClicked, this, &ReportsTab::showReport);
        connect(&document, &Document::sceneChanged, this, &ReportsTab::followScene);
    }

private:
    void followScene() {
        const auto outcome = m_document.scene() ? m_document.scene()->outcome : nullptr;
        if (std::exchange(m_outcome, outcome) == outcome) {
            return;
        }
        const auto reports = outcome ? std::span(outcome->reports) : std::span<const AddonReport>();
        qDeleteAll(m_buttons->buttons());
        for (int index = 0; index < std::ssize(reports); ++index) {
            auto* button = new QToolButton;
            button->setText(plainMenuText(shown(reports[index].title)));
            button->setToolTip(plainToolTip(shown(reports[index].title)));
            button->setCheckable(true);
            m_buttons->addButton(button, index);
            m_titles->insertWidget(index, button);
        }
        m_tabs.setTabText(m_tabs.indexOf(this), Tr::tr("Reports (%L1)").arg(reports.size()));
        m_tabs.setTabVisible(m_tabs.indexOf(this), !reports.empty());
        if (!reports.empty()) {
            const auto same = std::ranges::find(reports, m_shown, &AddonReport::name);
            showReport(same != reports.end() ? static_cast<int>(same - reports.begin()) : 0);
        } else if (!std::exchange(m_shown, {}).empty()) {
            m_table->setSource({});
        }
    }

    void showReport(int index) {
        const AddonReport& report = m_outcome->reports[index];
        m_shown = report.name;
        m_buttons->button(index)->setChecked(true);
        showNote(*m_summary, {shown(report.summary), Tone::Plain});
        m_table->setSource([outcome = m_outcome, &report] { return reportTable(outcome, report); });
    }

    QTabWidget& m_tabs;
    Document& m_document;
    SortedTable* m_table;
    QBoxLayout* m_titles = new QHBoxLayout;
    QButtonGroup* m_buttons = new QButtonGroup(this);
    QLabel* m_summary = noteLabel();
    std::shared_ptr<const Outcome> m_outcome;
    std::string m_shown;
};

} // namespace

void addReportsTab(QTabWidget& tabs, Document& document) {
    tabs.setTabVisible(tabs.addTab(new ReportsTab(tabs, document), Tr::tr("Reports")), false);
}

} // namespace whatif::ui
