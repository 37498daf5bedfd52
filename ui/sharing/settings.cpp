#include "sharing/settings.h"

#include "language/languages.h"

namespace whatif::ui {
namespace {

constexpr int currentVersion = 1;
constexpr int mostRecent = 8;
constexpr double largeTextScale = 1.3;

} // namespace

Settings::Settings(const QString& folder)
    : m_folder(folder.isEmpty() ? m_scratch.path() : folder),
      m_file(std::make_unique<QSettings>(m_folder + "/window.ini", QSettings::IniFormat)) {
    if (m_file->value("version").toInt() > currentVersion) {
        // A newer release's settings are neither misread nor overwritten.
        m_file = std::make_unique<QSettings>(m_scratch.filePath("window.ini"), QSettings::IniFormat);
    }
    m_file->setValue("version", currentVersion);
    if (!folder.isEmpty() && m_file->fileName().startsWith(folder)) {
        m_scratch.remove();
    }
}

std::optional<ThemeMode> Settings::themeMode() const {
    const QString name = m_file->value("look/theme").toString();
    if (m_modeOverride || (name != "light" && name != "dark")) {
        return m_modeOverride;
    }
    return name == "dark" ? ThemeMode::Dark : ThemeMode::Light;
}

void Settings::setThemeMode(std::optional<ThemeMode> mode) {
    const char* name = mode == ThemeMode::Dark ? "dark" : "light";
    m_file->setValue("look/theme", mode ? name : "system");
    m_modeOverride.reset();
}

bool Settings::largeText() const {
    return m_largeOverride || m_file->value("look/largeText").toBool();
}

void Settings::setLargeText(bool large) {
    m_file->setValue("look/largeText", large);
    m_largeOverride = false;
}

void Settings::applyLook() const {
    applyTheme(themeMode().value_or(m_desktopMode), largeText() ? largeTextScale : 1);
}

void Settings::overrideLook(std::optional<ThemeMode> mode, bool large) {
    m_modeOverride = mode;
    m_largeOverride = large;
}

QString Settings::language() const {
    return languageAmong({m_languageOverride.value_or(m_file->value("look/language").toString())});
}

void Settings::setLanguage(const QString& code) {
    m_file->setValue("look/language", code.isEmpty() ? "system" : code);
    m_languageOverride.reset();
}

QByteArray Settings::layout(const QString& part) const {
    return QByteArray::fromBase64(m_file->value("layout/" + part).toByteArray());
}

void Settings::setLayout(const QString& part, const QByteArray& state) {
    m_file->setValue("layout/" + part, QString::fromLatin1(state.toBase64()));
}

QList<QStringList> Settings::recent() const {
    QList<QStringList> recent;
    for (int index = 1; index <= mostRecent; ++index) {
        recent << m_file->value(QStringLiteral("recent/%1").arg(index)).toStringList();
    }
    recent.removeAll(QStringList());
    return recent;
}

void Settings::addRecent(const QStringList& paths) {
    QList<QStringList> all = recent();
    all.removeAll(paths);
    all.prepend(paths);
    setRecent(all.mid(0, mostRecent));
}

void Settings::setRecent(const QList<QStringList>& recent) {
    m_file->remove("recent");
    for (qsizetype index = 0; index < recent.size(); ++index) {
        m_file->setValue(QStringLiteral("recent/%1").arg(index + 1), recent[index]);
    }
}

} // namespace whatif::ui
