#include "editors/completing_line.h"

#include "style/plain_text.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>

namespace whatif::ui {

QStringList wordsMatching(const QStringList& words, const QString& typed) {
    constexpr qsizetype mostOffered = 200;
    QStringList matching = words.filter(typed, Qt::CaseInsensitive);
    std::stable_partition(matching.begin(), matching.end(),
                          [&](const QString& word) { return word.startsWith(typed, Qt::CaseInsensitive); });
    return matching == QStringList(typed) ? QStringList() : matching.mid(0, mostOffered);
}

CompletingLine::CompletingLine(Source source) : m_source(std::move(source)) {
    connect(this, &QLineEdit::textEdited, this, &CompletingLine::offerCompletions);
}

bool CompletingLine::isOffering() const {
    return m_completer != nullptr && m_completer->popup()->isVisible();
}

void CompletingLine::offerCompletions() {
    const Completion completion = m_source ? m_source(text().left(cursorPosition())) : Completion();
    if (completion.words.empty()) {
        if (isOffering()) {
            m_completer->popup()->hide();
        }
        return;
    }
    if (m_completer == nullptr) {
        m_completer = new QCompleter(&m_offers, this);
        m_completer->setWidget(this);
        m_completer->setMaxVisibleItems(10);
        m_completer->popup()->setAccessibleName(Tr::tr("Completions"));
        m_completer->popup()->setFont(font());
        connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &CompletingLine::take);
    }
    m_start = completion.start;
    m_offers.setStringList(completion.words);
    const int widest = std::min(m_completer->popup()->sizeHintForColumn(0) + 24, 560);
    m_completer->complete(QRect(0, 0, std::max(width(), widest), height()));
}

void CompletingLine::take(const QString& word) {
    setSelection(static_cast<int>(m_start), cursorPosition() - static_cast<int>(m_start));
    insert(word);
    // A word that ends so has more to come.
    if (!word.endsWith(' ') && !word.endsWith('/') && !word.endsWith('=') && !word.endsWith(':')) {
        m_completer->popup()->hide();
    }
}

void CompletingLine::takeOffer() {
    take(m_completer->popup()->selectionModel()->selectedIndexes().value(0, m_offers.index(0)).data().toString());
}

bool CompletingLine::steersOffers(const QKeyEvent& key) {
    if (key.key() == Qt::Key_Space && key.modifiers() == Qt::ControlModifier) {
        offerCompletions();
        return true;
    }
    const bool ends = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter || key.key() == Qt::Key_Tab;
    const bool moves = key.key() == Qt::Key_Left || key.key() == Qt::Key_Right || key.key() == Qt::Key_Home;
    if (!isOffering() || !(ends || moves || key.key() == Qt::Key_Escape)) {
        return false;
    }
    if (ends && m_completer->popup()->selectionModel()->hasSelection()) {
        takeOffer();
        return true;
    }
    m_completer->popup()->hide();
    return key.key() == Qt::Key_Escape;
}

bool CompletingLine::event(QEvent* event) {
    // Escape is to close the offers, though the window has it as a shortcut.
    const bool claimsEscape = event->type() == QEvent::ShortcutOverride && isOffering() &&
                              static_cast<const QKeyEvent*>(event)->key() == Qt::Key_Escape;
    if (claimsEscape || (event->type() == QEvent::KeyPress && steersOffers(static_cast<const QKeyEvent&>(*event)))) {
        event->accept();
        return true;
    }
    return QLineEdit::event(event);
}

} // namespace whatif::ui
