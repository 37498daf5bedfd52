#include "lessons/progress.h"

#include "scenario/scenario_file.h"

#include <QFileInfo>
#include <QUrl>

namespace whatif::ui {
namespace {

constexpr int progressVersion = 1;
const QStringList stageNames{"predicting", "revealed", "working"};

// A teacher's file goes by its place, since two may share a name.
QString groupOf(const lessons::Lesson& lesson) {
    const QString path = QFileInfo(QString::fromStdString(lesson.path)).absoluteFilePath();
    return (lesson.name.empty() ? QString::fromLatin1(QUrl::toPercentEncoding(path))
                                : QString::fromStdString(lesson.name)) +
           '/';
}

} // namespace

LessonProgress::LessonProgress(const QString& folder)
    : m_file(std::make_unique<QSettings>(folder + "/lessons.ini", QSettings::IniFormat)) {
    if (m_file->value("version").toInt() > progressVersion) {
        // A newer release's progress is neither misread nor overwritten.
        m_file = std::make_unique<QSettings>(m_scratch.emplace().filePath("lessons.ini"), QSettings::IniFormat);
    }
}

LessonRecord LessonProgress::of(const lessons::Lesson& lesson) const {
    const auto value = [&, group = groupOf(lesson)](const char* key) { return m_file->value(group + key); };
    const qsizetype stage = std::max<qsizetype>(0, stageNames.indexOf(value("stage").toString()));
    return {.stage = static_cast<LessonStage>(stage),
            .choice = value("choice").toInt() - 1,
            .hints = value("hints").toInt(),
            .solutionSeen = value("solutionSeen").toBool(),
            .solved = value("solved").toBool(),
            .entries = parseScenario(value("steps").toString().toStdString(), {}).value_or(Scenario()).entries};
}

void LessonProgress::keep(const lessons::Lesson& lesson, const LessonRecord& record) {
    const QString group = groupOf(lesson);
    m_file->setValue("version", progressVersion);
    m_file->setValue(group + "stage", stageNames[static_cast<qsizetype>(record.stage)]);
    m_file->setValue(group + "choice", record.choice + 1);
    m_file->setValue(group + "hints", record.hints);
    m_file->setValue(group + "solutionSeen", record.solutionSeen);
    m_file->setValue(group + "solved", record.solved);
    Scenario steps;
    steps.entries = record.entries;
    m_file->setValue(group + "steps", QString::fromStdString(printScenario(steps, {})));
}

} // namespace whatif::ui
