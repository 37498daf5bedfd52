#include "editors/object_menu.h"

#include "document/document.h"
#include "editors/node_menu.h"
#include "style/plain_text.h"

#include <QMenu>

namespace whatif::ui {

QMenu* makeObjectMenu(Document& document, const Selection& object, QWidget* parent) {
    if (const NodeId node = selected<Node>(object); node.valid()) {
        return makeNodeMenu(document, {node}, parent);
    }
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const PodId id = selected<Pod>(object); id.valid()) {
        const Pod& pod = document.scene()->outcome->after[id];
        const std::vector<std::string> words{"evict", pod.name, "-n", pod.ns().str()};
        menu->addAction(Tr::tr("E&vict"), parent, [&document, words] { document.addStep(words); });
    }
    return menu;
}

} // namespace whatif::ui
