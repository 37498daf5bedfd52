#pragma once

#include "lessons/lesson.h"
#include "scenario/step_list.h"

#include <QSettings>
#include <QTemporaryDir>

namespace whatif::ui {

enum class LessonStage : std::uint8_t { Predicting, Revealed, Working };

// How far one lesson has been taken.
struct LessonRecord {
    LessonStage stage = LessonStage::Predicting;
    int choice = -1;
    int hints = 0; // that have been shown
    bool solutionSeen = false;
    bool solved = false; // ever
    std::vector<StepEntry> entries;

    bool operator==(const LessonRecord&) const = default;
};

// The records of every lesson, in lessons.ini. docs/lessons.md has the format.
class LessonProgress {
public:
    explicit LessonProgress(const QString& folder);

    LessonRecord of(const lessons::Lesson& lesson) const;
    void keep(const lessons::Lesson& lesson, const LessonRecord& record);

private:
    std::optional<QTemporaryDir> m_scratch;
    std::unique_ptr<QSettings> m_file;
};

} // namespace whatif::ui
