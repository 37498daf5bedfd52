#include "addons/addon_views.h"

#include "addons/addon_forms.h"
#include "addons/addon_steps.h"
#include "addons/addon_words.h"
#include "document/document.h"
#include "editors/forms.h"
#include "model/language.h"
#include "style/plain_text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QTabWidget>
#include <QToolButton>

namespace whatif::ui {
namespace {

// Something that is done with an add-on, beside setting it.
struct AddonAction {
    std::vector<std::string_view> addons;
    QString menuText;
    QString linkText;
    void (*act)(const EditContext& context);
};

const Node* selectedNodeIn(const EditContext& context) {
    const NodeId node = selected<Node>(context.document->selection());
    return context.cluster().all<Node>().contains(node) ? &context.cluster()[node] : nullptr;
}

WorkloadId selectedWorkloadIn(const EditContext& context) {
    return topWorkloadOf(context.cluster(), context.document->selection());
}

void setLoad(const EditContext& context) {
    const WorkloadId workload = selectedWorkloadIn(context);
    const bool isScaled = workload.valid() && !metricNames(context.cluster(), context.cluster()[workload]).empty();
    openLoadForm(context, isScaled ? workload : WorkloadId());
}

void setCondition(const EditContext& context) {
    openConditionForm(context, selectedNodeIn(context) != nullptr
                                   ? std::vector{selected<Node>(context.document->selection())}
                                   : std::vector<NodeId>());
}

void shiftAZone(const EditContext& context) {
    const Node* node = selectedNodeIn(context);
    openShiftForm(context, node != nullptr ? node->zone() : Symbol());
}

std::vector<AddonAction> addonActions() {
    return {{{"hpa", "keda"}, Tr::tr("Set a &load…"), Tr::tr("Load…"), setLoad},
            {{"descheduler"},
             Tr::tr("Run the &descheduler once"),
             Tr::tr("Run once"),
             [](const EditContext& context) { context.document->addStep({"deschedule"}); }},
            {{"node-readiness"}, Tr::tr("Set a node's &condition…"), Tr::tr("Condition…"), setCondition},
            {{"zonal-shift"}, Tr::tr("Shift a &zone…"), Tr::tr("Shift a zone…"), shiftAZone},
            {{"traffic"},
             Tr::tr("Add &traffic…"),
             Tr::tr("Add traffic…"),
             [](const EditContext& context) { openTrafficForm(context, selectedWorkloadIn(context)); }},
            {{"cluster-autoscaler", "karpenter"},
             Tr::tr("Compare the node &autoscalers"),
             Tr::tr("Compare"),
             [](const EditContext& context) { context.parent->findChild<QAction*>("compareAutoscalers")->trigger(); }}};
}

template <class Act>
QToolButton* addLink(QBoxLayout& layout, const QString& text, const QString& purpose, Act act) {
    auto* link = new QToolButton;
    link->setText(plainMenuText(text));
    link->setAccessibleName(purpose);
    link->setToolTip(plainToolTip(purpose));
    link->setFocusPolicy(Qt::TabFocus);
    QObject::connect(link, &QToolButton::clicked, link, act);
    layout.addWidget(link);
    return link;
}

bool isInCluster(const Outcome& outcome, const Addon& addon) {
    const auto state = std::ranges::find(outcome.addons, addon.name, &AddonState::name);
    return state != outcome.addons.end() && state->present;
}

// Such as cost and traffic, which no cluster installs.
bool isBuiltIn(const Addon& addon) {
    return addon.kinds.empty() && addon.workloads.empty() && addon.isPresent == nullptr;
}

class AddonCard : public QFrame {
public:
    AddonCard(Document& document, const Addon& addon)
        : m_addon(addon), m_switch(new QCheckBox(shown(translated(addon.title)))) {
        setObjectName("addon " + shown(addon.name));
        setRole(this, "card");
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_switch->setAccessibleName(m_switch->text());
        connect(m_switch, &QCheckBox::clicked, this,
                [&document, &addon](bool on) { switchAddon(document, addon, on); });
        m_presence->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* foot = new QHBoxLayout;
        foot->setSpacing(0);
        foot->addWidget(m_presence, 1);
        for (const AddonAction& action : addonActions()) {
            if (std::ranges::count(action.addons, addon.name) > 0) {
                addLink(*foot, action.linkText, withoutMnemonic(action.menuText),
                        [this, &document, act = action.act] { act(EditContext(document, window())); });
            }
        }
        if (!addon.settings.empty()) {
            addLink(*foot, Tr::tr("Settings…"), Tr::tr("Settings of %1").arg(shown(translated(addon.title))),
                    [this, &document] { openSettingsForm(EditContext(document, window()), m_addon); });
        }
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(8, 4, 4, 2);
        layout->setSpacing(0);
        layout->addWidget(m_switch);
        layout->addLayout(foot);
    }

    // What the cluster has comes first, and what it lacks last.
    int rank() const { return m_present ? 0 : 2 - static_cast<int>(isBuiltIn(m_addon)); }

    void showOutcome(const Outcome& outcome) {
        const bool enabled = AddonSettings(outcome.after, m_addon.name).enabled();
        m_present = isInCluster(outcome, m_addon);
        m_switch->setChecked(enabled);
        const QString otherwise = isBuiltIn(m_addon) ? Tr::tr("built in") : Tr::tr("absent");
        m_presence->setText(m_present ? Tr::tr("in the cluster") : otherwise);
        m_switch->setAccessibleDescription(m_presence->text());
        const Tone ofPresent = enabled ? Tone::Good : Tone::Warning;
        setTone(m_presence, m_present ? ofPresent : Tone::Muted);
    }

private:
    const Addon& m_addon;
    QCheckBox* m_switch;
    QLabel* m_presence = plainLabel({}, "muted");
    bool m_present = false;
};

class AddonsTab : public QScrollArea {
public:
    explicit AddonsTab(Document& document) : m_document(document) {
        setObjectName("addons");
        setAccessibleName(Tr::tr("Add-ons"));
        setWidgetResizable(true);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        auto* page = new QWidget;
        auto* layout = new QVBoxLayout(page);
        layout->setContentsMargins(12, 3, 8, 6);
        layout->addLayout(m_grid);
        layout->addStretch();
        m_grid->setSpacing(5);
        for (const Addon& addon : allAddons()) {
            m_cards.push_back(new AddonCard(document, addon));
            m_grid->addWidget(m_cards.back());
        }
        setWidget(page);
        page->setAutoFillBackground(false);
        connect(&document, &Document::sceneChanged, this, &AddonsTab::showScene);
        showScene();
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QScrollArea::resizeEvent(event);
        arrange();
    }

private:
    void showScene() {
        setEnabled(m_document.scene() != nullptr);
        for (AddonCard* card : m_document.scene() ? m_cards : std::vector<AddonCard*>()) {
            card->showOutcome(*m_document.scene()->outcome);
        }
        arrange();
    }

    void arrange() {
        const int columns = std::max(1, width() / scaled(245));
        std::vector<AddonCard*> order = m_cards;
        std::ranges::stable_sort(order, {}, &AddonCard::rank);
        if (std::exchange(m_arranged, {order, columns}) == std::pair(order, columns)) {
            return;
        }
        QWidget* previous = this;
        for (int index = 0; index < std::ssize(order); ++index) {
            m_grid->removeWidget(order[index]);
            m_grid->addWidget(order[index], index / columns, index % columns);
            for (QAbstractButton* button : order[index]->findChildren<QAbstractButton*>()) {
                setTabOrder(std::exchange(previous, button), button);
            }
        }
        for (int column = 0; column < m_grid->columnCount(); ++column) {
            m_grid->setColumnStretch(column, column < columns ? 1 : 0);
        }
    }

    Document& m_document;
    QGridLayout* m_grid = new QGridLayout;
    std::vector<AddonCard*> m_cards;
    std::pair<std::vector<AddonCard*>, int> m_arranged;
};

} // namespace

void addAddonViews(QTabWidget& tabs, QMenu& menu, Document& document) {
    auto* tab = new AddonsTab(document);
    tabs.addTab(tab, Tr::tr("Add-ons"));
    menu.addAction(Tr::tr("&Switches and settings"), tab, [&tabs, tab] { tabs.setCurrentWidget(tab); });
    menu.addSeparator();
    for (const AddonAction& action : addonActions()) {
        menu.addAction(action.menuText, tab,
                       [&document, tab, act = action.act] { act(EditContext(document, tab->window())); });
    }
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, [&menu, &document] {
        for (QAction* action : menu.actions()) {
            action->setEnabled(document.scene() != nullptr);
        }
    });
}

QWidget* makeAddonsOffLine(Document& document) {
    auto* line = new QWidget;
    line->setObjectName("addonsOff");
    line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    line->hide();
    auto* layout = new QHBoxLayout(line);
    layout->setContentsMargins(14, 0, 0, 0);
    layout->setSpacing(4);
    QLabel* label = plainLabel(Tr::tr("In the cluster, but left out here. Switch on:"), "muted");
    setTone(label, Tone::Warning);
    layout->addWidget(label);
    std::vector<std::pair<const Addon*, QToolButton*>> links;
    for (const Addon& addon : allAddons()) {
        links.emplace_back(&addon, addLink(*layout, shown(translated(addon.title)),
                                           Tr::tr("Switch on %1").arg(shown(translated(addon.title))),
                                           [&document, &addon] { switchAddon(document, addon, true); }));
    }
    layout->addStretch();
    QObject::connect(&document, &Document::sceneChanged, line, [&document, line, links] {
        const Outcome* outcome = document.scene() ? document.scene()->outcome.get() : nullptr;
        bool any = false;
        for (const auto& [addon, link] : links) {
            const bool off = outcome != nullptr && isInCluster(*outcome, *addon) &&
                             !AddonSettings(outcome->after, addon->name).enabled();
            link->setVisible(off);
            any = any || off;
        }
        line->setVisible(any);
    });
    return line;
}

QWidget* makeAutoscalerChoice(Document& document) {
    auto* choice = new QWidget;
    auto* layout = new QHBoxLayout(choice);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(plainLabel(Tr::tr("Map:"), "muted"));
    for (const char* name : {"cluster-autoscaler", "karpenter"}) {
        const Addon& addon = **findAddon(name);
        addLink(*layout, shown(translated(addon.title)),
                Tr::tr("Run the steps with %1 alone").arg(shown(translated(addon.title))),
                [&document, &addon] { useOnlyAutoscaler(document, addon); });
    }
    layout->addStretch();
    return choice;
}

} // namespace whatif::ui
