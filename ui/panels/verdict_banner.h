#pragma once

#include "style/theme.h"

#include <QWidget>

class QPushButton;

namespace whatif::ui {

class Document;

// The verdict in one sentence. Its height follows from its width alone, so that no step moves the map under it.
class VerdictBanner : public QWidget {
    Q_OBJECT

public:
    explicit VerdictBanner(Document& document);

signals:
    void findingsRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    void refresh();
    int lines() const;
    void fitHeight();

    Document& m_document;
    QPushButton* m_findings;
    Tone m_tone = Tone::Muted;
    QString m_verdict;
    QString m_sentence;
};

} // namespace whatif::ui
