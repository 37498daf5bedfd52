#include "welcome/loading_page.h"

#include "document/document.h"
#include "document/load_monitor.h"
#include "style/plain_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace whatif::ui {

LoadingPage::LoadingPage(Document& document)
    : m_document(document), m_activity(plainLabel({}, "muted")), m_bar(new QProgressBar),
      m_pluginTitle(plainLabel(tr("The credential plugin says:"), "strong")), m_pluginOutput(plainLabel({}, "code")) {
    setObjectName("loading");
    m_activity->setObjectName("loadingActivity");
    m_activity->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(tr("Progress"));
    m_pluginOutput->setObjectName("pluginOutput");
    m_pluginOutput->setWordWrap(true);
    m_pluginOutput->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    useCodeFont(m_pluginOutput);
    auto* stop = new QPushButton(tr("Stop loading"));
    connect(stop, &QPushButton::clicked, &document, &Document::cancelLoading);
    setFocusProxy(stop);

    auto* card = new QFrame;
    setRole(card, "card");
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(24, 20, 24, 20);
    layout->setSpacing(10);
    layout->addWidget(plainLabel(tr("Reading the cluster"), "title"));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_activity, m_bar, m_pluginTitle, m_pluginOutput}) {
        layout->addWidget(widget);
    }
    layout->addWidget(stop, 0, Qt::AlignRight);
    auto* centre = new QGridLayout(this);
    centre->addWidget(card, 1, 1);
    for (const int index : {0, 1, 2}) {
        centre->setColumnStretch(index, index == 1 ? 3 : 2);
        centre->setRowStretch(index, index == 1 ? 0 : 1);
    }
    m_timer.setInterval(std::chrono::milliseconds(100));
    connect(&m_timer, &QTimer::timeout, this, &LoadingPage::showProgress);
}

void LoadingPage::showEvent(QShowEvent* /*event*/) {
    m_timer.start();
    showProgress();
}

void LoadingPage::hideEvent(QHideEvent* /*event*/) {
    m_timer.stop();
}

void LoadingPage::showProgress() {
    constexpr int steps = 1000;
    const LoadMonitor::State state = m_document.loading()->state();
    const bool counts = state.total == 0 && state.done > 0;
    m_activity->setText(dotted({state.activity.empty() ? tr("Starting") : shown(state.activity),
                                counts ? QLocale().toString(qint64{state.done}) : QString()}));
    m_bar->setRange(0, state.total > 0 ? steps : 0);
    m_bar->setValue(state.total > 0 ? static_cast<int>(std::min(state.done, state.total) * steps / state.total) : 0);
    const QString output = shownLines(state.pluginOutput).trimmed().section('\n', -16);
    // Setting the same text again would drop the user's selection.
    if (m_pluginOutput->text() != output) {
        m_pluginOutput->setText(output);
    }
    m_pluginTitle->setVisible(!output.isEmpty());
    m_pluginOutput->setVisible(!output.isEmpty());
}

} // namespace whatif::ui
