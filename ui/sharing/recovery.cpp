#include "sharing/recovery.h"

#include <QDir>
#include <QUuid>

namespace whatif::ui {

Recovery::Recovery(const QString& folder)
    : m_folder(folder), m_path(folder + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".whatif"),
      m_lock(m_path + ".lock") {}

Result<void> Recovery::keep(const Scenario& scenario) {
    if (!m_lock.isLocked()) {
        QDir().mkpath(m_folder);
        // A step's manifests may hold secrets.
        QFile::setPermissions(m_folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        m_lock.tryLock();
    }
    return saveScenario(scenario, m_path.toStdString());
}

void Recovery::forget() {
    QFile::remove(m_path);
}

QStringList Recovery::orphans() const {
    QStringList paths;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.whatif"}, QDir::Files, QDir::Time)) {
        QLockFile lock(file.filePath() + ".lock");
        // Stale only once its process has ended, however old it is.
        lock.setStaleLockTime(0);
        if (lock.tryLock()) {
            paths << file.filePath();
        }
    }
    return paths;
}

} // namespace whatif::ui
