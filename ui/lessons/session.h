#pragma once

#include "document/snapshot.h"
#include "lessons/progress.h"

#include <QObject>

namespace whatif::ui {

class Document;
class ScenarioKeeper;
class Settings;

// Takes the document through a lesson: the prediction, its reveal, and the task, which is marked after every change.
class LessonSession : public QObject {
    Q_OBJECT

public:
    LessonSession(Document& document, ScenarioKeeper& keeper, Settings& settings, QObject* parent);

    // A bundled lesson or a file, from where it was left. With steps in `extras`, it opens at the task, with those.
    void open(const std::string& nameOrPath, const OpenRequest& extras = {});

    // Null unless the open cluster is a lesson's.
    const lessons::Lesson* lesson() const { return m_lesson.get(); }
    const LessonRecord& record() const { return m_record; }
    const LessonProgress& progress() const { return m_progress; }
    // The choices that came true. Empty until the steps of the prediction have been run.
    const std::vector<std::size_t>& trueChoices() const { return m_trueChoices; }
    // Of the steps in the list; empty while those are being worked out.
    const std::vector<lessons::Mark>& marks() const { return m_marks; }
    // Null after the last, and for a lesson that is not bundled.
    const lessons::Lesson* next() const;

    void predict(int choice);
    void startTask();
    void showHint();
    void showSolution();
    // With the lesson's own steps around them, in place of the list.
    void useSteps(const std::vector<Step>& steps);
    void startOver();

signals:
    // Another lesson is open, or none.
    void lessonChanged();
    void recordChanged();
    void marksChanged();

private:
    void adopt();
    void applyRules();
    void change(const std::function<void(LessonRecord&)>& edit);
    void findTrueChoices();
    void mark();

    Document& m_document;
    ScenarioKeeper& m_keeper;
    Settings& m_settings;
    LessonProgress m_progress;
    std::shared_ptr<const lessons::Lesson> m_lesson;
    LessonRecord m_record;
    std::vector<std::size_t> m_trueChoices;
    std::vector<lessons::Mark> m_marks;
};

} // namespace whatif::ui
