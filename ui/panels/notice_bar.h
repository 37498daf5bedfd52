#pragma once

#include "style/dialogs.h"
#include "style/theme.h"

#include <QFrame>

class QLabel;

namespace whatif::ui {

// A message across the window that stays until it is dealt with. Its label is named NAME + "Text".
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    NoticeBar(const QString& name, Tone tone);

    // An empty text hides it.
    void present(const QString& text, const std::vector<Offer>& choices = {});
    // With a button that hides it.
    void presentUntilDismissed(const QString& text);

private:
    QLabel* m_message;
};

// Shows a word of good news over the foot of the window for a moment.
void showToast(QWidget& window, const QString& text);

} // namespace whatif::ui
