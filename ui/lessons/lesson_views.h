#pragma once

#include <QList>

class QMenu;
class QWidget;

namespace whatif::ui {

class LessonSession;

// The workspace, with the lesson's panel at its side while one is open. The spoilers are hidden until the prediction
// has been made.
QWidget* withLessonPanel(LessonSession& session, QWidget* workspace, const QList<QWidget*>& spoilers);

// A button for each bundled lesson, with how far it has been taken.
QList<QWidget*> lessonButtons(LessonSession& session);
// "3 of 20 solved".
QString describeProgress(const LessonSession& session);
// Lists the bundled lessons each time that it opens.
void fillLessonMenu(QMenu& menu, LessonSession& session, QWidget* window);
void chooseLessonFile(LessonSession& session, QWidget* window);

} // namespace whatif::ui
