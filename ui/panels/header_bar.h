#pragma once

#include <QFrame>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace whatif::ui {

class Document;

// Which cluster this is, how far its input can be trusted, the map's controls, and which side of the steps is shown.
class HeaderBar : public QFrame {
    Q_OBJECT

public:
    HeaderBar(Document& document, QWidget* mapControls);

signals:
    void inputNotesRequested();

protected:
    bool event(QEvent* event) override;

private:
    QWidget* makeClusterPart();
    QWidget* makeViewPart(QWidget* mapControls);
    void showFacts();
    void showBadges();
    void showSide();

    Document& m_document;
    QLabel* m_name;
    QLabel* m_facts;
    QPushButton* m_pause;
    QPushButton* m_agreement;
    QPushButton* m_missing;
    QPushButton* m_warnings;
    QPushButton* m_before;
    QPushButton* m_after;
    QWidget* m_clusterPart;
    QWidget* m_viewPart;
    QBoxLayout* m_layout;
};

} // namespace whatif::ui
