#pragma once

#include "model/result.h"

namespace whatif {

// UTF-8 without a byte order mark, from UTF-8 or from UTF-16 with one. Invalid bytes become U+FFFD.
std::string toUtf8(std::string bytes);

// A whole file, or standard input for "-", as UTF-8.
Result<std::string> readTextFile(const std::string& path);
bool isFolder(const std::string& path);

// Atomically: the file holds either all of the text, or what it held before.
Result<void> saveTextFile(const std::string& path, std::string_view text);

} // namespace whatif
