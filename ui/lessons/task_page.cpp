#include "lessons/lesson_pages.h"
#include "lessons/marking.h"
#include "lessons/prose_label.h"
#include "lessons/session.h"
#include "model/text.h"
#include "style/plain_text.h"
#include "style/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace whatif::ui {
namespace {

QVBoxLayout* framed(const char* role) {
    auto* frame = new QFrame;
    setRole(frame, role);
    auto* layout = new QVBoxLayout(frame);
    layout->setContentsMargins(10, 8, 10, 8);
    return layout;
}

// A label breaks lines only between words, and a patch is one long word.
QLabel* stepsLabel(const std::vector<Step>& steps) {
    const QChar mayBreak(0x200B);
    QString text = shownLines(joinEach(steps, "\n", std::mem_fn(&Step::print)));
    for (const QChar after : {'{', ',', ':'}) {
        text.replace(after, QString(after) + mayBreak);
    }
    QLabel* label = wrappedLabel(text);
    label->setTextInteractionFlags(Qt::NoTextInteraction);
    useCodeFont(label);
    return label;
}

class TaskPage : public QWidget {
public:
    explicit TaskPage(LessonSession& session)
        : m_session(session), m_layout(new QVBoxLayout(this)), m_checklist(new QGridLayout), m_hint(new QPushButton),
          m_solution(new QPushButton(Tr::tr("Solution"))) {
        const lessons::Goal& goal = session.lesson()->goal;
        m_layout->setSpacing(8);
        m_layout->addWidget(proseLabel(goal.text, "strong"));
        m_layout->addWidget(wrappedLabel(goal.after.steps.empty()
                                             ? Tr::tr("Right-click the map, or type a step.")
                                             : Tr::tr("Right-click the map, or type a step. Yours go ahead of the "
                                                      "lesson's last, which then runs again."),
                                         "muted"));
        QVBoxLayout* card = framed("card");
        card->parentWidget()->setObjectName("lessonChecklist");
        card->addLayout(m_checklist);
        m_checklist->setColumnStretch(1, 1);
        m_checklist->setVerticalSpacing(0);
        m_layout->addWidget(card->parentWidget());
        auto* reset = new QToolButton;
        reset->setText(Tr::tr("Reset the steps"));
        connect(reset, &QToolButton::clicked, this, [this] { m_session.useSteps({}); });
        m_layout->addWidget(reset, 0, Qt::AlignRight);
        addSolved();
        addHelp();
        m_layout->addStretch();
        connect(&session, &LessonSession::recordChanged, this, [this] { showHelp(); });
        connect(&session, &LessonSession::marksChanged, this, [this] { showMarks(); });
        showHelp();
        showMarks();
    }

private:
    struct Line {
        QLabel* sign;
        QLabel* detail;
    };

    void addSolved() {
        QVBoxLayout* layout = framed("card");
        m_solved = layout->parentWidget();
        m_solved->setObjectName("lessonSolved");
        setTone(m_solved, Tone::Good);
        QLabel* words = wrappedLabel(marked(Tone::Good, Tr::tr("Solved.")), "strong");
        setTone(words, Tone::Good);
        layout->addWidget(words);
        if (const lessons::Lesson* next = m_session.next()) {
            layout->addWidget(wrappedLabel(Tr::tr("Next: %1").arg(localised(next->title))));
            auto* button = new QPushButton(Tr::tr("Go on"));
            setRole(button, "primary");
            connect(button, &QPushButton::clicked, this, [this, next] { m_session.open(next->name); });
            layout->addWidget(button, 0, Qt::AlignLeft);
        }
        m_layout->addWidget(m_solved);
    }

    void addHelp() {
        const lessons::Lesson& lesson = *m_session.lesson();
        for (const lessons::Prose& hint : lesson.hints) {
            QVBoxLayout* layout = framed("inset");
            layout->addWidget(proseLabel(hint));
            m_hints.push_back(layout->parentWidget());
            m_hints.back()->setObjectName("lessonHint");
            m_layout->addWidget(m_hints.back());
        }
        auto* buttons = new QHBoxLayout;
        m_layout->addLayout(buttons);
        for (QPushButton* button : {m_hint, m_solution}) {
            setRole(button, "small");
            buttons->addWidget(button);
        }
        buttons->addStretch();
        std::ranges::for_each(lesson.solutions, [this](const lessons::Attempt& each) { addSolution(each); });

        connect(m_hint, &QPushButton::clicked, this, [this] {
            bringIntoView(m_hints.at(shownHints()));
            m_session.showHint();
        });
        connect(m_solution, &QPushButton::clicked, this, [this] {
            bringIntoView(m_solutions.front());
            m_session.showSolution();
        });
    }

    void addSolution(const lessons::Attempt& solution) {
        QVBoxLayout* layout = framed("inset");
        if (!solution.text.empty()) {
            layout->addWidget(proseLabel(solution.text));
        }
        layout->addWidget(stepsLabel(solution.block.steps));
        auto* use = new QPushButton(Tr::tr("Try these steps"));
        setRole(use, "small");
        connect(use, &QPushButton::clicked, this, [this, steps = solution.block.steps] { m_session.useSteps(steps); });
        layout->addWidget(use, 0, Qt::AlignLeft);
        m_solutions.push_back(layout->parentWidget());
        m_solutions.back()->setObjectName("lessonSolution");
        m_layout->addWidget(m_solutions.back());
    }

    std::size_t shownHints() const { return static_cast<std::size_t>(std::max(0, m_session.record().hints)); }

    void showHelp() {
        for (std::size_t index = 0; index < m_hints.size(); ++index) {
            m_hints[index]->setVisible(index < shownHints());
        }
        m_hint->setText(Tr::tr("Hint %1 of %2").arg(shownHints() + 1).arg(m_hints.size()));
        m_hint->setVisible(shownHints() < m_hints.size());
        const bool seen = m_session.record().solutionSeen;
        m_solution->setVisible(!seen);
        std::ranges::for_each(m_solutions, [seen](QWidget* each) { each->setVisible(seen); });
    }

    void addLine(const lessons::Prose& text) {
        const Line line{plainLabel({}, "strong"), wrappedLabel({}, "muted")};
        const int row = static_cast<int>(m_lines.size()) * 2;
        QLabel* label = proseLabel(text);
        for (QLabel* each : {line.sign, label}) {
            each->setContentsMargins(0, row == 0 ? 0 : 7, 0, 0);
        }
        line.sign->setObjectName("goalSign");
        line.detail->setObjectName("goalDetail");
        m_checklist->addWidget(line.sign, row, 0, Qt::AlignTop);
        m_checklist->addWidget(label, row, 1);
        m_checklist->addWidget(line.detail, row + 1, 1);
        m_lines.push_back(line);
    }

    // While newer steps are worked out the lines stay, so that nothing jumps, but no sign claims anything.
    void showMarks() {
        const std::vector<lessons::Mark>& marks = m_session.marks();
        while (m_lines.size() < marks.size()) {
            addLine(marks[m_lines.size()].text);
        }
        for (std::size_t index = 0; index < m_lines.size(); ++index) {
            const auto [sign, detail] = m_lines[index];
            if (marks.empty()) {
                setTone(sign, Tone::Muted);
                continue;
            }
            const bool met = marks[index].met;
            sign->setText(marked(met ? Tone::Good : Tone::Bad, {}).trimmed());
            sign->setAccessibleName(met ? Tr::tr("Met") : Tr::tr("Not met"));
            setTone(sign, met ? Tone::Good : Tone::Bad);
            detail->setText(met ? QString() : shown(marks[index].detail));
            detail->setVisible(!met);
        }
        const bool solved = lessons::allMet(marks);
        if (solved && m_solved->isHidden()) {
            bringIntoView(m_solved);
        }
        m_solved->setVisible(solved);
    }

    LessonSession& m_session;
    QVBoxLayout* m_layout;
    QGridLayout* m_checklist;
    std::vector<Line> m_lines;
    QWidget* m_solved = nullptr;
    QPushButton* m_hint;
    QPushButton* m_solution;
    std::vector<QWidget*> m_hints;
    std::vector<QWidget*> m_solutions;
};

} // namespace

QWidget* makeTaskPage(LessonSession& session) {
    return new TaskPage(session);
}

} // namespace whatif::ui
