#pragma once

#include <functional>

class QWidget;

// The two pages of the lesson panel. Each is made for the lesson that is open, and follows the session from then on.
namespace whatif::ui {

class LessonSession;

QWidget* makePredictionPage(LessonSession& session, std::function<void()> goOn);
QWidget* makeTaskPage(LessonSession& session);
// Scrolls the page that holds it, once the layout has settled.
void bringIntoView(QWidget* widget);

} // namespace whatif::ui
