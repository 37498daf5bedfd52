#pragma once

#include "scenario/step_list.h"

#include <QFrame>

class QLabel;
class QPlainTextEdit;

namespace whatif::ui {

class Document;

// Lies over one row of the steps while its text is edited, and deletes itself afterwards.
class StepEditor : public QFrame {
    Q_OBJECT

public:
    // `place` is the row's, in the list's window.
    StepEditor(Document& document, std::size_t position, QWidget* list, const QRect& place);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitToText();
    void commit();
    void finish();

    Document& m_document;
    std::size_t m_position;
    std::vector<StepEntry> m_entries; // as they were when it opened
    QWidget* m_list;
    QPlainTextEdit* m_text;
    QLabel* m_hint;
};

} // namespace whatif::ui
