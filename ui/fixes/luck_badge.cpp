#include "fixes/luck_badge.h"

#include <QWidget>

namespace whatif::ui {

QWidget* makeLuckBadge(Document&) {
    return new QWidget;
}

} // namespace whatif::ui
