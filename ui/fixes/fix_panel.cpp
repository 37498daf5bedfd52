#include "fixes/fix_panel.h"

#include <QWidget>

namespace whatif::ui {

QWidget* makeFixPanel(Document&) {
    return new QWidget;
}

} // namespace whatif::ui
