#pragma once

#include "style/theme.h"

#include <QSettings>
#include <QTemporaryDir>

#include <memory>
#include <optional>

namespace whatif::ui {

// What the window remembers from run to run.
class Settings {
public:
    // With no folder, nothing outlasts this object.
    explicit Settings(const QString& folder = {});

    const QString& folder() const { return m_folder; }
    QString recoveryFolder() const { return m_folder + "/recovery"; }

    // Nothing to follow the desktop.
    std::optional<ThemeMode> themeMode() const;
    void setThemeMode(std::optional<ThemeMode> mode);
    bool largeText() const;
    void setLargeText(bool large);
    // Applies the theme and the text size.
    void applyLook() const;
    // For this run alone, until the user chooses.
    void overrideLook(std::optional<ThemeMode> mode, bool large);

    // A code of offeredLanguages(), or empty to follow the system.
    QString language() const;
    void setLanguage(const QString& code);
    // For this run alone, until the user chooses.
    void overrideLanguage(const QString& code) { m_languageOverride = code; }

    // A part is the window, or a splitter by its name.
    QByteArray layout(const QString& part) const;
    void setLayout(const QString& part, const QByteArray& state);

    // The latest first. Each is the paths that were opened together.
    QList<QStringList> recent() const;
    void addRecent(const QStringList& paths);
    void setRecent(const QList<QStringList>& recent);

private:
    QTemporaryDir m_scratch;
    QString m_folder;
    std::unique_ptr<QSettings> m_file;
    ThemeMode m_desktopMode = theme().mode;
    std::optional<ThemeMode> m_modeOverride;
    bool m_largeOverride = false;
    std::optional<QString> m_languageOverride;
};

} // namespace whatif::ui
