#pragma once

#include <QLineEdit>
#include <QStringListModel>

#include <functional>

class QCompleter;

namespace whatif::ui {

// What may stand for the text from `start` up to the cursor.
struct Completion {
    qsizetype start = 0;
    QStringList words;
};

// The words that hold the typed text, those that begin with it first.
QStringList wordsMatching(const QStringList& words, const QString& typed);

// A line that offers completions of the word being typed. Ctrl+Space asks for them before anything is.
class CompletingLine : public QLineEdit {
public:
    using Source = std::function<Completion(const QString& beforeCursor)>;

    explicit CompletingLine(Source source);

    void offerCompletions();

protected:
    bool event(QEvent* event) override;
    bool isOffering() const;
    // The one that is highlighted, or else the first.
    void takeOffer();

private:
    bool steersOffers(const QKeyEvent& key);
    void take(const QString& word);

    Source m_source;
    QStringListModel m_offers;
    QCompleter* m_completer = nullptr;
    qsizetype m_start = 0;
};

} // namespace whatif::ui
