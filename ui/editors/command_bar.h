#pragma once

#include <QWidget>

class QLabel;

namespace whatif::ui {

class Document;

// The line in which steps are typed. Tab completes, and Up and Down go through what was typed before.
class CommandBar : public QWidget {
    Q_OBJECT

public:
    explicit CommandBar(Document& document);

private:
    class StepLine;

    void addTypedStep();

    Document& m_document;
    StepLine* m_stepLine;
    QLabel* m_stepProblem;
};

} // namespace whatif::ui
