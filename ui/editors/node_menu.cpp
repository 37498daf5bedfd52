#include "editors/node_menu.h"

#include "document/document.h"
#include "editors/step_dialog.h"
#include "model/label_syntax.h"
#include "model/names.h"
#include "model/text.h"
#include "style/plain_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>

namespace whatif::ui {
namespace {

using Words = std::vector<std::string>;

std::string typedIn(const QLineEdit* line) {
    return line->text().trimmed().toStdString();
}

tl::unexpected<std::string> wrong(const QString& field, const std::string& problem) {
    return failure("{}: {}", field.toStdString(), problem);
}

// The two lines that a taint and a label have in common.
class KeyAndValue {
public:
    KeyAndValue(StepDialog& dialog, const std::set<Symbol>& knownKeys, const QString& example) {
        QStringList keys;
        for (const Symbol key : knownKeys) {
            keys << shown(key);
        }
        m_key = dialog.addLine("key", Tr::tr("&Key"), example, keys);
        m_value = dialog.addLine("value", Tr::tr("&Value"), Tr::tr("may be empty"));
    }

    Result<Label> read() const {
        if (typedIn(m_key).empty()) {
            return failure("");
        }
        if (const std::string problem = labelKeyProblem(typedIn(m_key)); !problem.empty()) {
            return wrong(Tr::tr("Key"), problem);
        }
        if (const std::string problem = labelValueProblem(typedIn(m_value)); !problem.empty()) {
            return wrong(Tr::tr("Value"), problem);
        }
        return Label{Symbol(typedIn(m_key)), Symbol(typedIn(m_value))};
    }

private:
    QLineEdit* m_key;
    QLineEdit* m_value;
};

// Copied into each action. The outcome keeps the node alive while a newer one is computed.
struct NodeEditor {
    Document* document;
    std::shared_ptr<const Outcome> outcome;
    NodeId id;
    QWidget* parent;

    const Node& node() const { return outcome->after[id]; }
    const std::string& name() const { return node().meta.name.str(); }
    StepDialog* makeDialog(const QString& title) const {
        return new StepDialog(*document, title.arg(shown(name())), parent);
    }

    void openDrainDialog() const;
    void openTaintDialog() const;
    void openLabelDialog() const;
};

void NodeEditor::openDrainDialog() const {
    StepDialog* dialog = makeDialog(Tr::tr("Drain %1"));
    const std::vector<const QCheckBox*> switches{
        dialog->addSwitch("ignore-daemonsets", Tr::tr("Leave &DaemonSet pods where they are")),
        dialog->addSwitch("delete-emptydir-data", Tr::tr("Evict pods with &emptyDir volumes, and lose their data")),
        dialog->addSwitch("force", Tr::tr("Evict pods that no &controller will replace")),
        dialog->addSwitch("disable-eviction", Tr::tr("Delete instead of evicting, so that &budgets do not apply"))};
    dialog->findChild<QCheckBox*>("ignore-daemonsets")->setChecked(true);
    const QLineEdit* selector =
        dialog->addLine("pod-selector", Tr::tr("Only &pods with"), Tr::tr("any labels, or app=web"));
    const QLineEdit* grace =
        dialog->addLine("grace-period", Tr::tr("&Grace period"), Tr::tr("each pod's own, or seconds"));
    const QLineEdit* timeout = dialog->addLine("timeout", Tr::tr("Give up af&ter"), Tr::tr("never, or 5m"));
    dialog->openWith([=, target = name()]() -> Result<Words> {
        if (const auto parsed = parseSelector(typedIn(selector)); !parsed) {
            return wrong(Tr::tr("Pod selector"), parsed.error());
        }
        if (!typedIn(grace).empty() && !parseInteger(typedIn(grace))) {
            return wrong(Tr::tr("Grace period"), Tr::tr("give a whole number of seconds").toStdString());
        }
        if (!typedIn(timeout).empty() && !parseDuration(typedIn(timeout))) {
            return wrong(Tr::tr("Timeout"), Tr::tr("give a duration with its unit, such as 90s or 5m").toStdString());
        }
        Words words{"drain", target};
        for (const QCheckBox* box : switches) {
            if (box->isChecked()) {
                words.push_back("--" + box->objectName().toStdString());
            }
        }
        for (const QLineEdit* line : {selector, grace, timeout}) {
            if (!typedIn(line).empty()) {
                words.push_back(fmt::format("--{}={}", line->objectName().toStdString(), typedIn(line)));
            }
        }
        return words;
    });
}

void NodeEditor::openTaintDialog() const {
    std::set<Symbol> keys;
    for (const NodeId other : outcome->after.nodes()) {
        for (const Taint& taint : outcome->after[other].taints) {
            keys.insert(taint.key);
        }
    }
    StepDialog* dialog = makeDialog(Tr::tr("Taint %1"));
    const KeyAndValue pair(*dialog, keys, QStringLiteral("dedicated"));
    const QComboBox* choice = dialog->addChoice("effect", Tr::tr("&Effect"),
                                                {Tr::tr("NoSchedule: keeps new pods off"),
                                                 Tr::tr("PreferNoSchedule: keeps them off if it can"),
                                                 Tr::tr("NoExecute: also evicts, whatever the budgets say")});
    dialog->openWith([pair, choice, editor = *this] {
        static constexpr std::array effects{Effect::NoSchedule, Effect::PreferNoSchedule, Effect::NoExecute};
        return pair.read().map([&](const Label& label) {
            const Taint taint{label.key, label.value, effects[choice->currentIndex()]};
            Words words{"taint", "node", editor.name(), taint.str()};
            if (editor.node().hasTaint(taint.key, taint.effect)) {
                words.emplace_back("--overwrite");
            }
            return words;
        });
    });
}

void NodeEditor::openLabelDialog() const {
    std::set<Symbol> keys;
    for (const NodeId other : outcome->after.nodes()) {
        for (const Label& label : outcome->after[other].meta.labels) {
            keys.insert(label.key);
        }
    }
    StepDialog* dialog = makeDialog(Tr::tr("Label %1"));
    const KeyAndValue pair(*dialog, keys, QStringLiteral("disk"));
    dialog->openWith([pair, editor = *this] {
        return pair.read().map([&](const Label& label) {
            Words words{"label", "node", editor.name(), fmt::format("{}={}", label.key, label.value)};
            if (editor.node().meta.labels.has(label.key)) {
                words.emplace_back("--overwrite");
            }
            return words;
        });
    });
}

} // namespace

QMenu* makeNodeMenu(Document& document, const std::vector<NodeId>& nodes, QWidget* parent) {
    const NodeId node = nodes.front();
    const NodeEditor editor{&document, document.scene()->outcome, node, parent};
    const std::string& name = editor.name();
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addStep = [&](QMenu* to, const QString& text, const Words& words) {
        to->addAction(text, parent, [&document, words] { document.addStep(words); });
    };

    menu->addAction(plainMenuText(shown(name)))->setEnabled(false);
    menu->addSeparator();
    if (editor.node().unschedulable) {
        addStep(menu, Tr::tr("Un&cordon"), {"uncordon", name});
    } else {
        addStep(menu, Tr::tr("&Cordon"), {"cordon", name});
    }
    addStep(menu, Tr::tr("&Drain"), {"drain", name, "--ignore-daemonsets"});
    menu->addAction(Tr::tr("Drain with &flags…"), parent, [editor] { editor.openDrainDialog(); });

    menu->addSeparator();
    menu->addAction(Tr::tr("Add &taint…"), parent, [editor] { editor.openTaintDialog(); });
    QMenu* taints = menu->addMenu(Tr::tr("&Remove taint"));
    for (const Taint& taint : editor.node().taints) {
        // That one follows the cordon, and would come straight back.
        if (taint.key != names::unschedulable) {
            addStep(taints, plainMenuText(shown(taint.str())),
                    {"taint", "node", name, fmt::format("{}:{}-", taint.key, effectName(taint.effect))});
        }
    }
    taints->setEnabled(!taints->isEmpty());

    menu->addSeparator();
    menu->addAction(Tr::tr("Add or change &label…"), parent, [editor] { editor.openLabelDialog(); });
    QMenu* labels = menu->addMenu(Tr::tr("Re&move label"));
    for (const Label& label : editor.node().meta.labels) {
        addStep(labels, plainMenuText(shown(label.key) + '=' + shown(label.value)),
                {"label", "node", name, label.key.str() + '-'});
    }
    labels->setEnabled(!labels->isEmpty());
    return menu;
}

} // namespace whatif::ui
