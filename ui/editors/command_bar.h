#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;

namespace whatif::ui {

class Document;

// The line in which steps are typed.
class CommandBar : public QWidget {
    Q_OBJECT

public:
    explicit CommandBar(Document& document);

private:
    void addTypedStep();

    Document& m_document;
    QLineEdit* m_stepLine;
    QLabel* m_stepProblem;
};

} // namespace whatif::ui
