#pragma once

#include "analyses/sheets.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QScrollArea;
class QSplitter;
class QTableView;
class QTimer;

namespace whatif::ui {

class Document;
class LoadMonitor;

// Runs one analysis on the state after the document's steps, and shows its tables with the chosen line's details.
// A result of other steps, options or another state of the cluster is marked, and offers nothing.
class AnalysisTab : public QWidget {
    Q_OBJECT

public:
    // It runs on a worker, so it must own its inputs.
    using Analysis = std::function<Result<Presentation>(const Outcome& start, const Progress& progress)>;
    enum class Rerun : std::uint8_t { OnRequest, WheneverShown };

    // `name`, a literal, is its lane of jobs and the start of its widgets' names.
    AnalysisTab(Document& document, const char* name, Rerun rerun);

    void setAnalysis(Analysis analysis) { m_analysis = std::move(analysis); }
    void run();
    // Into the bar, before the buttons.
    void addControl(QWidget* control);

signals:
    // Another cluster was opened.
    void cleared();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Inputs {
        std::shared_ptr<const Baseline> baseline;
        std::vector<Step> steps;
        Options options;
        bool operator==(const Inputs&) const = default;
    };

    QBoxLayout* makeBar();
    QWidget* makeTable();
    template <class Widget>
    Widget* named(Widget* widget, const char* part, const QString& accessibleName = {}) const;

    Inputs current() const;
    bool stale() const { return m_shown && m_inputs != current(); }
    void adopt(Inputs inputs, Result<Presentation> result);
    void clear();
    void refresh();
    void showSheet(int index);
    void placeDetails(Qt::Orientation orientation);
    void showDetails();
    void tryOut(const Sheet::Remedy& remedy);
    void saveMarkdown();

    Document& m_document;
    const char* m_name;
    Rerun m_rerun;
    Analysis m_analysis;
    Inputs m_inputs; // of what is shown
    Inputs m_begun;  // of the last run, which does not start again by itself if it is cancelled or throws
    std::shared_ptr<const Presentation> m_shown;
    std::shared_ptr<LoadMonitor> m_monitor;
    bool m_wasStale = false;

    SheetModel* m_model;
    QBoxLayout* m_bar = nullptr;
    QComboBox* m_views = nullptr;
    QLabel* m_verdict = nullptr;
    QProgressBar* m_progress = nullptr;
    QPushButton* m_run = nullptr;
    QPushButton* m_offer = nullptr;
    QPushButton* m_export = nullptr;
    QTableView* m_table = nullptr;
    QSplitter* m_body;
    QScrollArea* m_details;
    QTimer* m_ticker;
    int m_controls = 0;
};

} // namespace whatif::ui
