#include "lessons/lesson_pages.h"
#include "lessons/prose_label.h"
#include "lessons/session.h"
#include "style/plain_text.h"
#include "style/theme.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>

namespace whatif::ui {
namespace {

// A radio button whose text wraps.
class ChoiceRow : public QFrame {
public:
    explicit ChoiceRow(const lessons::Prose& text) : m_button(new QRadioButton), m_note(wrappedLabel({}, "muted")) {
        setRole(this, "card");
        m_button->setAccessibleName(localised(text));
        QLabel* label = proseLabel(text);
        for (QLabel* each : {label, m_note}) {
            each->setAttribute(Qt::WA_TransparentForMouseEvents);
        }
        auto* layout = new QGridLayout(this);
        layout->setContentsMargins(10, 8, 10, 8);
        layout->setSpacing(2);
        layout->addWidget(m_button, 0, 0);
        layout->addWidget(label, 0, 1);
        layout->addWidget(m_note, 1, 1);
        layout->setColumnStretch(1, 1);
    }

    QRadioButton* button() const { return m_button; }

    void present(Tone tone, const QString& note) {
        setTone(this, tone);
        setTone(m_note, tone);
        m_note->setText(marked(tone, note));
        m_note->setVisible(!note.isEmpty());
        m_button->setAccessibleDescription(note);
    }

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override {
        m_button->setFocus(Qt::MouseFocusReason);
        m_button->click();
    }

private:
    QRadioButton* m_button;
    QLabel* m_note;
};

class PredictionPage : public QWidget {
public:
    PredictionPage(LessonSession& session, std::function<void()> goOn)
        : m_session(session), m_group(new QButtonGroup(this)), m_reveal(new QPushButton(Tr::tr("Run it and see"))),
          m_result(new QWidget), m_verdict(wrappedLabel({}, "strong")),
          m_goOn(new QPushButton(Tr::tr("On to the task"))) {
        const lessons::Lesson& lesson = *session.lesson();
        auto* layout = new QVBoxLayout(this);
        layout->setSpacing(6);
        layout->addWidget(proseLabel(lesson.intro));
        layout->addSpacing(6);
        layout->addWidget(proseLabel(lesson.prediction.question, "strong"));
        for (const lessons::Choice& choice : lesson.prediction.choices) {
            m_rows.push_back(new ChoiceRow(choice.text));
            m_group->addButton(m_rows.back()->button(), static_cast<int>(m_rows.size() - 1));
            layout->addWidget(m_rows.back());
        }
        layout->addSpacing(4);
        layout->addWidget(m_reveal, 0, Qt::AlignLeft);
        layout->addWidget(m_result);
        layout->addStretch();

        auto* result = new QVBoxLayout(m_result);
        result->setContentsMargins(0, 0, 0, 0);
        result->addWidget(m_verdict);
        result->addWidget(proseLabel(lesson.prediction.explanation));
        result->addSpacing(4);
        result->addWidget(m_goOn, 0, Qt::AlignLeft);
        m_result->setObjectName("lessonExplanation");
        m_verdict->setObjectName("predictionVerdict");
        setRole(m_reveal, "primary");
        setRole(m_goOn, "primary");

        connect(m_group, &QButtonGroup::idToggled, this, [this] { refresh(); });
        connect(m_reveal, &QPushButton::clicked, this, [this] { m_session.predict(m_group->checkedId()); });
        connect(m_goOn, &QPushButton::clicked, this, std::move(goOn));
        connect(&session, &LessonSession::recordChanged, this, [this] { refresh(); });
        refresh();
    }

private:
    void refresh() {
        const LessonRecord& record = m_session.record();
        const bool open = record.stage == LessonStage::Predicting;
        const auto cameTrue = [&](int index) {
            return std::ranges::count(m_session.trueChoices(), static_cast<std::size_t>(index)) > 0;
        };
        const bool known = !m_session.trueChoices().empty();
        for (int index = 0; index < std::ssize(m_rows); ++index) {
            ChoiceRow& row = *m_rows[static_cast<std::size_t>(index)];
            const bool chosen = index == (open ? m_group->checkedId() : record.choice);
            row.button()->setEnabled(open);
            if (cameTrue(index)) {
                row.present(Tone::Good, Tr::tr("What happened"));
            } else if (chosen && known) {
                row.present(Tone::Bad, Tr::tr("Your prediction"));
            } else {
                row.present(chosen ? Tone::Accent : Tone::Plain, {});
            }
        }
        m_reveal->setEnabled(m_group->checkedId() >= 0);
        const bool right = cameTrue(record.choice);
        m_verdict->setText(right ? Tr::tr("You were right.") : Tr::tr("Not what you expected. Here is why."));
        m_verdict->setVisible(known && record.choice >= 0);
        const bool revealing = !open && m_reveal->isVisible();
        m_result->setVisible(!open);
        if (revealing) {
            m_goOn->setFocus();
        }
        m_reveal->setVisible(open);
        if (record.stage == LessonStage::Revealed && !std::exchange(m_shownResult, known) && known) {
            bringIntoView(m_result);
        }
    }

    LessonSession& m_session;
    QButtonGroup* m_group;
    std::vector<ChoiceRow*> m_rows;
    QPushButton* m_reveal;
    QWidget* m_result;
    QLabel* m_verdict;
    QPushButton* m_goOn;
    bool m_shownResult = false;
};

} // namespace

QWidget* makePredictionPage(LessonSession& session, std::function<void()> goOn) {
    return new PredictionPage(session, std::move(goOn));
}

} // namespace whatif::ui
