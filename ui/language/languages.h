#pragma once

#include <QStringList>

// A language is named by a code: "en", or that of a catalogue in resources/translations, such as "zh_CN".
namespace whatif::ui {

// English first.
QStringList offeredLanguages();
// In that language itself.
QString languageName(const QString& code);
// For the first of these locales, such as "zh-Hans" or "zh_SG.UTF-8", that is offered. Empty when none is.
QString languageAmong(const QStringList& locales);
// That of the system for an empty code. It holds for text that is made from now on, in the window and in the engine.
void applyLanguage(const QString& code);

} // namespace whatif::ui
