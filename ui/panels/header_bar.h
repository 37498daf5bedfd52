#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace whatif::ui {

class Document;

// Which cluster this is, how far its input can be trusted, and which side of the steps is shown.
class HeaderBar : public QFrame {
    Q_OBJECT

public:
    HeaderBar(Document& document, QWidget* mapControls);

signals:
    void inputNotesRequested();

private:
    void showSnapshot();
    void showSide();

    Document& m_document;
    QLabel* m_name;
    QLabel* m_facts;
    QPushButton* m_agreement;
    QPushButton* m_missing;
    QPushButton* m_warnings;
    QPushButton* m_before;
    QPushButton* m_after;
};

} // namespace whatif::ui
