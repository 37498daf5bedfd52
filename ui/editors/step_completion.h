#pragma once

#include "editors/completing_line.h"
#include "model/cluster.h"

namespace whatif::ui {

// Completes the last word of a step: a verb, a flag, a kind, or one of the cluster's own names, keys and values.
// `ns` is the namespace of a step that names none.
Completion completeStep(const Cluster& cluster, Symbol ns, const QString& typed);
// How the step that is being typed is written; empty until its verb is known.
QString usageOfStep(const QString& typed);

} // namespace whatif::ui
