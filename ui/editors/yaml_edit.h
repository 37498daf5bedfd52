#pragma once

#include "editors/proposal.h"

namespace whatif::ui {

struct YamlProblem {
    int line = 0; // 0 when it is not one line's fault
    QString text;
};

// The minimal patch that an object's edited YAML comes to. What was scrubbed from the object never enters it.
tl::expected<Proposal, YamlProblem> proposeYamlEdit(const Cluster& cluster, const ObjectRef& object,
                                                    const QJsonObject& opened, const QString& yaml);

} // namespace whatif::ui
