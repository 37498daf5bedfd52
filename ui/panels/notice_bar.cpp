#include "panels/notice_bar.h"

#include "style/plain_text.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

namespace whatif::ui {
namespace {

// A plugin's stderr must not push the map out of the window.
QString shortened(const QString& text) {
    const QString start = text.trimmed().section('\n', 0, 7).left(1200);
    return start.size() < text.trimmed().size() ? start + "…" : start;
}

void readOut(QWidget* message) {
    QAccessibleEvent alert(message, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace

NoticeBar::NoticeBar(const QString& name, Tone tone) : m_message(plainLabel()) {
    setObjectName(name);
    setRole(this, "notice");
    setTone(this, tone);
    m_message->setObjectName(name + "Text");
    m_message->setWordWrap(true);
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 7, 12, 7);
    layout->addWidget(m_message, 1);
    hide();
}

void NoticeBar::present(const QString& text, const std::vector<Offer>& choices) {
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->hide();
        button->deleteLater();
    }
    for (const Offer& choice : choices) {
        auto* button = new QPushButton(choice.text);
        setRole(button, "small");
        connect(button, &QPushButton::clicked, this, choice.act);
        layout()->addWidget(button);
    }
    const bool isNews = !text.isEmpty() && (isHidden() || m_message->text() != shortened(text));
    m_message->setText(shortened(text));
    m_message->setToolTip(m_message->text() == text.trimmed() ? QString() : plainToolTip(text));
    setVisible(!text.isEmpty());
    if (isNews) {
        readOut(m_message);
    }
}

void NoticeBar::presentUntilDismissed(const QString& text) {
    present(text, {{tr("Dismiss"), [this] { hide(); }}});
}

void showToast(QWidget& window, const QString& text) {
    delete window.findChild<QLabel*>("toast", Qt::FindDirectChildrenOnly);
    QLabel* toast = plainLabel(text);
    toast->setObjectName("toast");
    toast->setParent(&window);
    toast->setAttribute(Qt::WA_TransparentForMouseEvents);
    toast->adjustSize();
    toast->move((window.width() - toast->width()) / 2, window.height() - toast->height() - 28);
    toast->show();
    readOut(toast);
    QTimer::singleShot(std::chrono::seconds(3), toast, &QObject::deleteLater);
}

} // namespace whatif::ui
