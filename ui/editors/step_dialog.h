#pragma once

#include "model/result.h"

#include <QDialog>

#include <functional>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace whatif::ui {

class Document;

// A form that becomes one step. As it is filled in it shows the step's kubectl line, or what is wrong.
// It deletes itself when it closes.
class StepDialog : public QDialog {
    Q_OBJECT

public:
    // The step's words, or the problem. An empty problem means that the form is not filled in yet.
    using Composer = std::function<Result<std::vector<std::string>>()>;

    StepDialog(Document& document, const QString& title, QWidget* parent);

    QLineEdit* addLine(const QString& name, const QString& label, const QString& placeholder,
                       const QStringList& completions = {});
    QCheckBox* addSwitch(const QString& name, const QString& label);
    QComboBox* addChoice(const QString& name, const QString& label, const QStringList& choices);
    void openWith(Composer composer);

private:
    void refresh();

    QFormLayout* m_form;
    QLabel* m_preview;
    QLabel* m_problem;
    QPushButton* m_add = nullptr;
    Composer m_compose;
};

} // namespace whatif::ui
