#pragma once

#include <QFrame>
#include <QTimer>

class QLabel;
class QProgressBar;

namespace whatif::ui {

class Document;

// How far a load has come, what a credential plugin asks of the user, and a button to stop.
class LoadingPage : public QFrame {
    Q_OBJECT

public:
    explicit LoadingPage(Document& document);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showProgress();

    Document& m_document;
    QLabel* m_activity;
    QProgressBar* m_bar;
    QLabel* m_pluginTitle;
    QLabel* m_pluginOutput;
    QTimer m_timer;
};

} // namespace whatif::ui
