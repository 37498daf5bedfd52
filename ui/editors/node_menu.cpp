#include "editors/node_menu.h"

#include "addons/addon_forms.h"
#include "addons/zonal_shift/zonal_shift.h"
#include "document/document.h"
#include "editors/node_forms.h"
#include "style/plain_text.h"

#include <QMenu>

namespace whatif::ui {
namespace {

class NodeActions {
public:
    NodeActions(const EditContext& context, std::vector<NodeId> nodes)
        : m_context(context), m_cluster(context.cluster()), m_nodes(std::move(nodes)),
          m_operands(nodeOperands(m_cluster, m_nodes)) {}

    void addMaintenance(QMenu& menu) const {
        if (any([](const Node& node) { return !node.unschedulable; })) {
            addStep(menu, Tr::tr("&Cordon"), joined({{"cordon"}, m_operands}));
        }
        if (any([](const Node& node) { return node.unschedulable; })) {
            addStep(menu, Tr::tr("&Uncordon"), joined({{"uncordon"}, m_operands}));
        }
        addStep(menu, Tr::tr("&Drain"), joined({{"drain"}, m_operands, {"--ignore-daemonsets"}}));
        addForm(menu, Tr::tr("Drain with &flags…"), openDrainForm);
    }

    void addRules(QMenu& menu) const {
        addForm(menu, Tr::tr("&Taints…"), openTaintsForm);
        // kubectl refuses to remove a taint from a node that lacks it, so each goes to its own holders.
        std::map<std::string, std::pair<Taint, std::vector<NodeId>>> holders;
        for (const NodeId id : m_nodes) {
            for (const Taint& taint : m_cluster[id].taints) {
                if (!followsNodeState(taint)) {
                    holders.try_emplace(taint.str(), taint, std::vector<NodeId>()).first->second.second.push_back(id);
                }
            }
        }
        QMenu* taints = menu.addMenu(Tr::tr("Re&move taint"));
        for (const auto& [text, held] : holders) {
            const std::string removal = fmt::format("{}:{}-", held.first.key, effectName(held.first.effect));
            addStep(*taints, plainMenuText(shown(text)),
                    joined({{"taint", "node"}, nodeOperands(m_cluster, held.second), {removal}}));
        }
        taints->setEnabled(!taints->isEmpty());
        addForm(menu, Tr::tr("&Labels…"), openNodeLabelsForm);
        addForm(menu, Tr::tr("Co&ndition…"), openConditionForm);
    }

    void addLifecycle(QMenu& menu) const {
        menu.addAction(Tr::tr("Cl&one…"), m_context.parent,
                       [context = m_context, model = m_nodes.front()] { openCloneForm(context, model); });
        const Symbol zone = wholeZoneOf(m_cluster, m_nodes);
        const Words scope = zone.empty() ? joined({{"node"}, m_operands}) : Words{"zone", zone.str()};
        if (isShifted(m_cluster, zone)) {
            addStep(menu, Tr::tr("End the zonal &shift"), {"shift", "zone", zone.str(), "--end"});
        } else if (!zone.empty()) {
            addStep(menu, Tr::tr("&Shift away from the zone"), {"shift", "zone", zone.str()});
        }
        if (any([](const Node& node) { return !node.kubeletDown; })) {
            addStep(menu, Tr::tr("F&ail"), joined({{"fail"}, scope}));
        }
        if (any([](const Node& node) { return node.kubeletDown; })) {
            addStep(menu, Tr::tr("&Recover"), joined({{"recover"}, scope}));
        }
        addStep(menu, Tr::tr("D&elete"), joined({{"delete", "node"}, m_operands}));
    }

private:
    bool any(bool (*holds)(const Node&)) const {
        return std::ranges::any_of(m_nodes, [&](NodeId id) { return holds(m_cluster[id]); });
    }
    void addStep(QMenu& menu, const QString& text, const Words& words) const {
        menu.addAction(text, m_context.parent, [document = m_context.document, words] { document->addStep(words); });
    }
    void addForm(QMenu& menu, const QString& text, void (*open)(const EditContext&, const std::vector<NodeId>&)) const {
        menu.addAction(text, m_context.parent, [open, context = m_context, nodes = m_nodes] { open(context, nodes); });
    }

    const EditContext& m_context;
    const Cluster& m_cluster;
    std::vector<NodeId> m_nodes;
    Words m_operands;
};

} // namespace

void addNodeActions(QMenu& menu, const EditContext& context, std::vector<NodeId> nodes) {
    std::erase_if(nodes, [&](NodeId id) { return !context.cluster().all<Node>().contains(id); });
    if (nodes.empty()) {
        menu.addAction(Tr::tr("Deleted by the steps"))->setEnabled(false);
        return;
    }
    menu.addAction(plainMenuText(titleOfNodes(context.cluster(), nodes)))->setEnabled(false);
    const NodeActions actions(context, std::move(nodes));
    menu.addSeparator();
    actions.addMaintenance(menu);
    menu.addSeparator();
    actions.addRules(menu);
    menu.addSeparator();
    actions.addLifecycle(menu);
}

QMenu* makeNodeMenu(Document& document, const std::vector<NodeId>& nodes, QWidget* parent) {
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addNodeActions(*menu, EditContext(document, parent), nodes);
    return menu;
}

} // namespace whatif::ui
