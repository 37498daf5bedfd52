#include "analyses/analysis_tab.h"

#include "document/document.h"
#include "document/load_monitor.h"
#include "rows/sorted_table.h"
#include "scenario/simulate.h"
#include "sharing/exports.h"
#include "style/dialogs.h"
#include "style/plain_text.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QTableView>
#include <QTimer>

namespace whatif::ui {
namespace {

constexpr int widestColumn = 260;

void fitCells(QTableView& table) {
    table.verticalHeader()->setDefaultSectionSize(scaled(24));
    for (int column = 0; column < table.model()->columnCount(); ++column) {
        table.resizeColumnToContents(column);
        // The last one stretches, so it need not push the others out of view.
        const int widest = column + 1 == table.model()->columnCount() ? widestColumn / 3 : widestColumn;
        table.setColumnWidth(column, std::min(table.columnWidth(column) + scaled(8), scaled(widest)));
    }
}

QPushButton* smallButton(const QString& text) {
    auto* button = new QPushButton(text);
    setRole(button, "small");
    return button;
}

} // namespace

template <class Widget>
Widget* AnalysisTab::named(Widget* widget, const char* part, const QString& accessibleName) const {
    widget->setObjectName(QString(m_name) + part);
    widget->setAccessibleName(accessibleName);
    return widget;
}

AnalysisTab::AnalysisTab(Document& document, const char* name, Rerun rerun)
    : m_document(document), m_name(name), m_rerun(rerun), m_model(new SheetModel(this)), m_body(new QSplitter),
      m_details(named(new QScrollArea, "Details", tr("Details"))), m_ticker(new QTimer(this)) {
    named(this, "Tab");
    m_details->setWidgetResizable(true);
    m_details->setFrameShape(QFrame::NoFrame);
    m_details->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_body->setHandleWidth(1);
    m_body->setChildrenCollapsible(false);
    m_body->addWidget(makeTable());
    m_body->addWidget(m_details);
    placeDetails(Qt::Horizontal);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(makeBar());
    layout->addWidget(m_body, 1);

    m_ticker->setInterval(100);
    connect(m_ticker, &QTimer::timeout, this, &AnalysisTab::refresh);
    connect(&document, &Document::snapshotChanged, this, &AnalysisTab::clear);
    connect(&document, &Document::stepsChanged, this, &AnalysisTab::refresh);
    connect(&document, &Document::sceneChanged, this, &AnalysisTab::refresh);
    refresh();
}

QBoxLayout* AnalysisTab::makeBar() {
    m_verdict = named(plainLabel({}, "badge"), "Verdict");
    m_views = named(new QComboBox, "Views", tr("Table to show"));
    m_views->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_progress = named(new QProgressBar, "Progress", tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(120, 8);
    m_offer = named(smallButton({}), "Offer");
    m_run = named(smallButton({}), "Run");
    m_export = named(smallButton(tr("Markdown")), "Export");
    m_export->setMenu(new QMenu(m_export));
    m_export->menu()->addAction(tr("&Copy as Markdown"), this, [this] {
        QGuiApplication::clipboard()->setText(QString::fromStdString(m_shown->markdown));
        emit m_document.announced(tr("Copied."));
    });
    m_export->menu()->addAction(tr("&Save as Markdown…"), this, &AnalysisTab::saveMarkdown);

    m_bar = new QHBoxLayout;
    m_bar->setContentsMargins(2, 5, 10, 5);
    m_bar->setSpacing(8);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_verdict, m_progress, m_views}) {
        m_bar->addWidget(widget, 0, Qt::AlignVCenter);
    }
    m_bar->addStretch();
    for (QWidget* widget : {m_offer, m_run, m_export}) {
        m_bar->addWidget(widget);
    }
    connect(m_views, &QComboBox::currentIndexChanged, this, &AnalysisTab::showSheet);
    connect(m_offer, &QPushButton::clicked, this, [this] { tryOut(m_shown->offer); });
    connect(m_run, &QPushButton::clicked, this, [this] {
        if (!m_document.jobs().running(m_name)) {
            run();
            return;
        }
        m_begun = current();
        m_document.jobs().cancel(m_name);
        refresh();
    });
    return m_bar;
}

QWidget* AnalysisTab::makeTable() {
    m_table = named(new QTableView, "Table", tr("Results"));
    m_table->setModel(m_model);
    m_table->setFrameShape(QFrame::NoFrame);
    setUpRows(*m_table);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->horizontalHeader()->setResizeContentsPrecision(100);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                showDetails();
                const Sheet::Line* line = chosen.empty() ? nullptr : m_model->lineAt(chosen.front().top());
                if (line != nullptr && !line->object.empty() && m_document.scene()) {
                    m_document.select(findObject(*m_document.scene()->outcome, line->object));
                }
            });
    onStyleChange(this, [table = m_table] { fitCells(*table); });
    return m_table;
}

void AnalysisTab::addControl(QWidget* control) {
    m_bar->insertWidget(m_bar->indexOf(m_views) + ++m_controls, control, 4);
}

AnalysisTab::Inputs AnalysisTab::current() const {
    return {m_document.snapshot()->baseline, m_document.steps(), m_document.options()};
}

void AnalysisTab::run() {
    if (!m_document.snapshot() || !m_analysis) {
        return;
    }
    const Inputs inputs = m_begun = current();
    const auto earlier = m_document.scene() ? m_document.scene()->outcome : nullptr;
    m_monitor = std::make_shared<LoadMonitor>();
    m_document.jobs().start(
        m_name,
        [inputs, earlier, analysis = m_analysis,
         monitor = m_monitor](const CancelFlag& cancel) -> Result<Presentation> {
            const Outcome start = simulate(inputs.baseline, inputs.steps, inputs.options, earlier.get(), cancel);
            const Progress progress = monitor->progress(cancel);
            return progress.cancelled() ? Presentation() : analysis(start, progress);
        },
        [this, inputs](Result<Presentation> result) { adopt(inputs, std::move(result)); });
    m_ticker->start();
    refresh();
}

void AnalysisTab::adopt(Inputs inputs, Result<Presentation> result) {
    if (m_shown && m_shown->marks && m_document.nodeMarks() == m_shown->marks) {
        m_document.markNodes(nullptr);
    }
    m_inputs = std::move(inputs);
    m_shown = std::make_shared<const Presentation>(
        result ? std::move(*result) : Presentation{Tone::Bad, tr("Not run"), shownLines(result.error())});
    const QString former = m_views->currentData().toString();
    {
        const QSignalBlocker quiet(m_views);
        m_views->clear();
        for (const Sheet& sheet : m_shown->sheets) {
            m_views->addItem(tr("%1 (%2)").arg(sheet.title).arg(sheet.lines.size()), sheet.title);
        }
        m_views->setCurrentIndex(m_rerun == Rerun::WheneverShown ? std::max(0, m_views->findData(former)) : 0);
    }
    m_wasStale = stale();
    if (m_shown->marks && !m_wasStale) {
        m_document.markNodes(m_shown->marks);
        // The nodes' answers to a selected pod would hide them.
        if (selected<Pod>(m_document.selection()).valid()) {
            m_document.select({});
        }
    }
    showSheet(m_views->currentIndex());
    refresh();
}

void AnalysisTab::clear() {
    m_document.jobs().cancel(m_name);
    if (m_shown && m_shown->marks) {
        m_document.markNodes(nullptr);
    }
    m_shown.reset();
    m_inputs = m_begun = {};
    m_views->clear();
    showSheet(-1);
    emit cleared();
    refresh();
}

void AnalysisTab::refresh() {
    const bool running = m_document.jobs().running(m_name);
    const bool outdated = stale();
    if (!running && m_rerun == Rerun::WheneverShown && isVisible() && m_document.scene() && m_begun != current()) {
        run();
        return;
    }
    if (outdated != std::exchange(m_wasStale, outdated) && m_shown) {
        if (m_shown->marks) {
            m_document.markNodes(outdated ? nullptr : m_shown->marks);
        }
        showDetails();
    }
    Tone tone = m_shown && !outdated ? m_shown->tone : Tone::Muted;
    QString text = !m_shown ? tr("Not run") : outdated ? tr("Out of date") : marked(tone, m_shown->verdict);
    if (running) {
        const LoadMonitor::State state = m_monitor->state();
        tone = Tone::Muted;
        text = state.activity.empty() ? tr("Working") : shown(state.activity);
        m_progress->setRange(0, static_cast<int>(state.total));
        m_progress->setValue(static_cast<int>(state.done));
    } else {
        m_ticker->stop();
    }
    m_verdict->setText(text);
    m_verdict->setToolTip(m_shown ? plainToolTip(m_shown->summary) : QString());
    setTone(m_verdict, tone);
    m_progress->setVisible(running);
    m_views->setVisible(m_views->count() > 0);
    m_run->setText(running ? tr("Cancel") : tr("Run again"));
    m_offer->setVisible(m_shown && !m_shown->offer.steps.empty() && !outdated && !running);
    m_offer->setText(m_shown ? m_shown->offer.text : QString());
    m_export->setEnabled(m_shown && !m_shown->markdown.empty() && !outdated);
}

void AnalysisTab::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

void AnalysisTab::showSheet(int index) {
    const bool exists = m_shown && index >= 0 && index < std::ssize(m_shown->sheets);
    const Sheet* sheet = exists ? &m_shown->sheets[static_cast<std::size_t>(index)] : nullptr;
    m_model->show(exists ? std::shared_ptr<const Sheet>(m_shown, sheet) : nullptr);
    if (const Qt::Orientation wanted = exists && sheet->wide ? Qt::Vertical : Qt::Horizontal;
        wanted != m_body->orientation()) {
        placeDetails(wanted);
    }
    fitCells(*m_table);
    showDetails();
}

void AnalysisTab::placeDetails(Qt::Orientation orientation) {
    m_body->setOrientation(orientation);
    m_body->setSizes(orientation == Qt::Horizontal ? QList<int>{620, 380} : QList<int>{700, 300});
}

void AnalysisTab::showDetails() {
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins(12, 6, 12, 8);
    const QModelIndexList chosen = m_table->selectionModel()->selectedRows();
    const Sheet::Line* line = chosen.empty() ? nullptr : m_model->lineAt(chosen.front().row());
    if (stale()) {
        layout->addWidget(
            wrappedLabel(tr("The steps or the cluster have changed since this was worked out."), "muted"));
    }
    if (m_shown) {
        layout->addWidget(wrappedLabel(line != nullptr ? line->detail : m_shown->summary));
    }
    for (const Sheet::Remedy& remedy : line != nullptr && !stale() ? line->remedies : std::vector<Sheet::Remedy>()) {
        QPushButton* button = named(smallButton(tr("Try")), "Try");
        connect(button, &QPushButton::clicked, this, [this, remedy] { tryOut(remedy); });
        auto* row = new QHBoxLayout;
        row->addWidget(button, 0, Qt::AlignTop);
        row->addWidget(wrappedLabel(remedy.text, "muted"), 1);
        layout->addLayout(row);
    }
    layout->addStretch();
    // The button that was clicked may be in the pane that goes.
    if (QWidget* former = m_details->takeWidget()) {
        former->deleteLater();
    }
    m_details->setWidget(pane);
    pane->setAutoFillBackground(false);
}

void AnalysisTab::tryOut(const Sheet::Remedy& remedy) {
    m_document.append(remedy.steps);
    if (remedy.isFix) {
        run();
    }
}

void AnalysisTab::saveMarkdown() {
    chooseFileToSave(this, tr("Save as Markdown"), tr("Markdown (*.md)"), QString(m_name) + ".md",
                     [this, markdown = m_shown->markdown](const QString& path) {
                         saveOnWorker(m_document, "save markdown", path, [markdown] { return markdown; });
                     });
}

} // namespace whatif::ui
