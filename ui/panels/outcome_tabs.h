#pragma once

#include "scenario/outcome.h"

#include <QTabWidget>

namespace whatif::ui {

class Document;
class RowList;

// Under the map: what happened, what the verdict rests on, and what is known about the input.
class OutcomeTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit OutcomeTabs(Document& document);

    void showFindings();
    void showInputNotes();

private:
    void showOutcome();

    Document& m_document;
    std::shared_ptr<const Outcome> m_outcome;

    RowList* m_findings;
    RowList* m_input;
};

} // namespace whatif::ui
