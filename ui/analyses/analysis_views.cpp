#include "analyses/analysis_views.h"

namespace whatif::ui {

void addAnalysisViews(QTabWidget&, QMenuBar&, Document&) {}

} // namespace whatif::ui
