#pragma once

#include "document/document.h"

#include <QTabWidget>

namespace whatif::ui {

class RowList;

// Under the map: what happened, what the verdict rests on, and what is known about the input.
class OutcomeTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit OutcomeTabs(Document& document);

    // One that stays in front when a cluster opens, as it can be asked for before there is one.
    void addLastingTab(QWidget* page, const QString& title);
    void showFindings();
    void showInputNotes();

private:
    void addPage(RowList* list, const QString& title, const QString& switchText, bool Options::* option);
    void showOutcome();

    Document& m_document;
    std::shared_ptr<const Outcome> m_outcome;
    RowList* m_findings;
    RowList* m_input;
    QList<QWidget*> m_lasting;
};

// Makes a check box or a checkable action the switch for an option.
template <class Switch>
void bindOption(Switch* toggle, Document& document, bool Options::* option) {
    QObject::connect(toggle, &Switch::toggled, &document, [&document, option](bool on) {
        Options options = document.options();
        options.*option = on;
        document.setOptions(options);
    });
    QObject::connect(&document, &Document::stepsChanged, toggle,
                     [toggle, &document, option] { toggle->setChecked(document.options().*option); });
}

} // namespace whatif::ui
