#pragma once

#include "style/theme.h"

#include <QWidget>

namespace whatif::ui {

class Document;

// The verdict in one sentence. Its height follows from its width alone, so that no step moves the map under it.
class VerdictBanner : public QWidget {
    Q_OBJECT

public:
    explicit VerdictBanner(Document& document);

signals:
    // By a click, when there are any.
    void findingsRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    void refresh();
    int lines() const;
    // A narrow banner, as beside a lesson, has the verdict above its sentence. Otherwise this is 0.
    int titleRowHeight() const;
    void fitHeight();

    Document& m_document;
    QWidget* m_luck;
    Tone m_tone = Tone::Muted;
    QString m_verdict;
    QString m_sentence;
    bool m_hasFindings = false;
};

} // namespace whatif::ui
