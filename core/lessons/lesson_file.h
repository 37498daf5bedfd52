#pragma once

#include "lessons/lesson.h"

namespace whatif::lessons {

// A failure starts "file:line: ". The manifests are not read yet, and no other file ever is.
Result<Lesson> parseLesson(std::string_view text, const std::string& path);

// By its name, or else by how it starts.
bool isLessonFile(const std::string& path);

// Those that come with the program, in their order.
const std::vector<Lesson>& bundledLessons();
// The text of a file, or of the bundled lesson of that name.
Result<std::string> lessonText(const std::string& nameOrPath);
Result<Lesson> readLesson(const std::string& nameOrPath);

} // namespace whatif::lessons
