#include "lessons/session.h"

#include "document/document.h"
#include "lessons/lesson_file.h"
#include "lessons/marking.h"
#include "lessons/rehearsal.h"
#include "scenario/simulate.h"
#include "sharing/scenario_keeper.h"
#include "sharing/settings.h"
#include "style/plain_text.h"

#include <QFileInfo>
#include <QPointer>

namespace whatif::ui {
namespace {

// The request for the lesson's cluster, whose entries are those that `extras` name.
Result<OpenRequest> prepareLesson(const std::string& nameOrPath, OpenRequest extras) {
    return lessons::readLesson(nameOrPath).and_then([&](lessons::Lesson lesson) {
        extras.ns = lesson.ns;
        return lessons::rehearse(lesson)
            .and_then([&](const lessons::Rehearsal&) { return loadSteps(extras); })
            .map([&](std::vector<StepEntry> entries) {
                return OpenRequest{.lesson = std::make_shared<const lessons::Lesson>(std::move(lesson)),
                                   .entries = std::move(entries),
                                   .select = extras.select};
            });
    });
}

} // namespace

LessonSession::LessonSession(Document& document, ScenarioKeeper& keeper, Settings& settings, QObject* parent)
    : QObject(parent), m_document(document), m_keeper(keeper), m_settings(settings), m_progress(settings.folder()) {
    connect(&keeper, &ScenarioKeeper::lessonWanted, this, [this](const std::string& path) { open(path); });
    connect(&document, &Document::snapshotChanged, this, &LessonSession::adopt);
    connect(&document, &Document::sceneChanged, this, &LessonSession::mark);
    connect(&document, &Document::stepsChanged, this, [this] {
        if (m_lesson) {
            change([this](LessonRecord& record) { record.entries = m_document.entries(); });
            mark();
        }
    });
    adopt();
    mark();
}

void LessonSession::open(const std::string& nameOrPath, const OpenRequest& extras) {
    m_document.jobs().start(
        "read lesson", [nameOrPath, extras](const CancelFlag&) { return prepareLesson(nameOrPath, extras); },
        [self = QPointer(this)](Result<OpenRequest> request) {
            if (!self) {
                return;
            }
            if (!request) {
                emit self->m_document.problemFound(shownLines(request.error()));
                return;
            }
            const lessons::Lesson& lesson = *request->lesson;
            LessonRecord record = self->m_progress.of(lesson);
            if (!request->entries.empty()) {
                record.stage = LessonStage::Working;
                record.entries = entriesOf(lessons::withLessonSteps(lesson, stepsToRun(request->entries, {})));
                self->m_progress.keep(lesson, record);
            }
            request->entries = record.stage == LessonStage::Predicting ? std::vector<StepEntry>() : record.entries;
            if (lesson.name.empty()) {
                self->m_settings.addRecent({QFileInfo(QString::fromStdString(lesson.path)).absoluteFilePath()});
            }
            self->m_keeper.openLesson(*request);
        });
}

const lessons::Lesson* LessonSession::next() const {
    const std::vector<lessons::Lesson>& all = lessons::bundledLessons();
    const auto own = m_lesson ? std::ranges::find(all, m_lesson->name, &lessons::Lesson::name) : all.end();
    return all.end() - own > 1 ? &*std::next(own) : nullptr;
}

void LessonSession::adopt() {
    m_lesson = m_document.request().lesson;
    m_record = m_lesson ? m_progress.of(*m_lesson) : LessonRecord();
    m_trueChoices.clear();
    m_marks.clear();
    m_document.jobs().cancel("reveal");
    applyRules();
    findTrueChoices();
    if (m_lesson) {
        // The steps that it was left with come next, and are no edit to undo.
        QMetaObject::invokeMethod(&m_document.undoStack(), &QUndoStack::clear, Qt::QueuedConnection);
    }
    emit lessonChanged();
}

void LessonSession::applyRules() {
    StepRules rules;
    if (m_lesson && m_record.stage == LessonStage::Predicting) {
        rules.refusal = tr("Make your prediction first.");
    } else if (m_lesson && m_record.stage == LessonStage::Working) {
        rules.closing = m_lesson->goal.after.steps;
    }
    m_document.setStepRules(std::move(rules));
}

void LessonSession::change(const std::function<void(LessonRecord&)>& edit) {
    const LessonRecord former = m_record;
    edit(m_record);
    if (m_record != former) {
        m_progress.keep(*m_lesson, m_record);
        applyRules();
        emit recordChanged();
    }
}

void LessonSession::findTrueChoices() {
    if (!m_lesson || m_record.stage == LessonStage::Predicting) {
        return;
    }
    m_document.jobs().start(
        "reveal",
        [taken = m_lesson, baseline = m_document.snapshot()->baseline](const CancelFlag&) {
            return lessons::trueChoices(*taken, simulate(baseline, taken->prediction.reveal.steps, taken->options));
        },
        [self = QPointer(this)](std::vector<std::size_t> found) {
            if (self) {
                self->m_trueChoices = std::move(found);
                emit self->recordChanged();
            }
        });
}

void LessonSession::mark() {
    m_document.jobs().cancel("mark");
    if (!m_lesson || m_record.stage != LessonStage::Working) {
        return;
    }
    if (!m_document.upToDate()) {
        m_marks.clear();
        emit marksChanged();
        return;
    }
    m_document.jobs().start(
        "mark",
        [taken = m_lesson, outcome = m_document.scene()->outcome](const CancelFlag&) {
            return lessons::markGoal(*taken, *outcome);
        },
        [self = QPointer(this)](std::vector<lessons::Mark> found) {
            if (self) {
                self->m_marks = std::move(found);
                self->change([&](LessonRecord& record) { record.solved |= lessons::allMet(self->m_marks); });
                emit self->marksChanged();
            }
        });
}

void LessonSession::predict(int choice) {
    change([choice](LessonRecord& record) {
        record.stage = LessonStage::Revealed;
        record.choice = choice;
    });
    findTrueChoices();
    m_document.replaceSteps(m_lesson->prediction.reveal.steps, {});
    m_document.undoStack().clear();
}

void LessonSession::startTask() {
    change([](LessonRecord& record) { record.stage = LessonStage::Working; });
    useSteps({});
    mark();
}

void LessonSession::showHint() {
    change([](LessonRecord& record) { ++record.hints; });
}

void LessonSession::showSolution() {
    change([](LessonRecord& record) { record.solutionSeen = true; });
}

void LessonSession::useSteps(const std::vector<Step>& steps) {
    // The list is whole as it is, even where it begins as the present one does.
    m_document.setStepRules({});
    m_document.replaceSteps(lessons::withLessonSteps(*m_lesson, steps), tr("replace the steps"));
    applyRules();
}

void LessonSession::startOver() {
    m_progress.keep(*m_lesson, {.solved = m_record.solved});
    // From its file again, so that its author sees each edit.
    open(m_lesson->name.empty() ? m_lesson->path : m_lesson->name);
}

} // namespace whatif::ui
