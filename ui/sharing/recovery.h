#pragma once

#include "scenario/scenario_file.h"

#include <QLockFile>
#include <QString>

namespace whatif::ui {

// A copy of one window's unsaved scenario, which outlives a crash. A lock tells other windows that it is in use.
class Recovery {
public:
    explicit Recovery(const QString& folder);

    Result<void> keep(const Scenario& scenario);
    void forget();
    // The copies of windows that no longer run, the newest first.
    QStringList orphans() const;

private:
    QString m_folder;
    QString m_path;
    QLockFile m_lock;
};

} // namespace whatif::ui
