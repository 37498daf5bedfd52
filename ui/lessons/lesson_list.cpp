#include "lessons/lesson_file.h"
#include "lessons/lesson_views.h"
#include "lessons/prose_label.h"
#include "lessons/session.h"
#include "style/dialogs.h"
#include "style/plain_text.h"
#include "welcome/choice_button.h"

#include <QMenu>

namespace whatif::ui {
namespace {

QString numberedTitle(const lessons::Lesson& lesson) {
    return QStringLiteral("%1. %2").arg(&lesson - lessons::bundledLessons().data() + 1).arg(localised(lesson.title));
}

QString standingOf(const LessonRecord& record) {
    if (record.solved) {
        return marked(Tone::Good, Tr::tr("solved"));
    }
    return record.stage == LessonStage::Predicting ? QString() : Tr::tr("begun");
}

} // namespace

QList<QWidget*> lessonButtons(LessonSession& session) {
    QList<QWidget*> buttons;
    for (const lessons::Lesson& lesson : lessons::bundledLessons()) {
        const LessonRecord record = session.progress().of(lesson);
        auto* button = new ChoiceButton(ChoiceButton::Look::Line, numberedTitle(lesson), localised(lesson.topic),
                                        standingOf(record), record.solved ? Tone::Good : Tone::Muted);
        QObject::connect(button, &ChoiceButton::clicked, &session, [&] { session.open(lesson.name); });
        buttons << button;
    }
    return buttons;
}

QString describeProgress(const LessonSession& session) {
    const std::vector<lessons::Lesson>& all = lessons::bundledLessons();
    const auto solved =
        std::ranges::count_if(all, [&](const lessons::Lesson& each) { return session.progress().of(each).solved; });
    return Tr::tr("%1 of %2 solved").arg(solved).arg(all.size());
}

void fillLessonMenu(QMenu& menu, LessonSession& session, QWidget* window) {
    QObject::connect(&menu, &QMenu::aboutToShow, &session, [&menu, &session, window] {
        menu.clear();
        menu.addAction(Tr::tr("From a &file…"), &session, [&session, window] { chooseLessonFile(session, window); });
        menu.addSeparator();
        for (const lessons::Lesson& lesson : lessons::bundledLessons()) {
            menu.addAction(plainMenuText(numberedTitle(lesson)) + '\t' + standingOf(session.progress().of(lesson)),
                           &session, [&] { session.open(lesson.name); });
        }
    });
}

void chooseLessonFile(LessonSession& session, QWidget* window) {
    chooseFiles(window, Tr::tr("Open a lesson"), Tr::tr("Lessons (*.yaml *.yml);;All files (*)"),
                [&session](const QStringList& paths) { session.open(paths.front().toStdString()); });
}

} // namespace whatif::ui
