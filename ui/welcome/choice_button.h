#pragma once

#include "style/theme.h"

#include <QAbstractButton>

namespace whatif::ui {

// A strong line with a quiet one under it. Both are painted as they are, so they may come from anywhere.
class ChoiceButton : public QAbstractButton {
    Q_OBJECT

public:
    enum class Look : std::uint8_t { Line, Card };

    ChoiceButton(Look look, const QString& title, const QString& detail, const QString& badge = {},
                 Tone badgeTone = Tone::Muted);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Look m_look;
    QString m_title;
    QString m_badge;
    Tone m_badgeTone;
};

} // namespace whatif::ui
