#pragma once

#include <QFrame>

class QBoxLayout;
class QLabel;

namespace whatif::ui {

class CommandBar;
class Document;
class RowList;

// The steps with a line to type another, then the Pending pods, the budgets and the workloads.
class SidePanel : public QFrame {
    Q_OBJECT

public:
    explicit SidePanel(Document& document);

    void focusStepLine();

private:
    struct Section {
        QString title;
        QLabel* heading = nullptr;
        RowList* list = nullptr;
    };

    void addStepsSection(QBoxLayout& layout);
    Section addSection(QBoxLayout& layout, const QString& name, const QString& title);
    void showScene();

    Document& m_document;
    CommandBar* m_stepLine;
    Section m_pending;
    Section m_budgets;
    Section m_workloads;
};

} // namespace whatif::ui
