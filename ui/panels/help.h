#pragma once

class QMainWindow;

namespace whatif::ui {

// Those of the menus, as they are now, and those of the lists.
void showShortcuts(QMainWindow& window);
void showAbout(QMainWindow& window);

} // namespace whatif::ui
