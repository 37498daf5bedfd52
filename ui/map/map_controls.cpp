#include "map/map_controls.h"

#include "document/document.h"
#include "map/map_state.h"
#include "style/plain_text.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

#include <unordered_set>

namespace whatif::ui {
namespace {

// By Colouring.
QStringList colouringNames() {
    return {MapControls::tr("workload"), MapControls::tr("namespace"), MapControls::tr("QoS"),
            MapControls::tr("priority"), MapControls::tr("status")};
}

// Each key that nodes carry, with how many ways it divides them.
std::map<Symbol, std::size_t> nodeLabels(const Cluster& cluster) {
    struct Use {
        std::unordered_set<Symbol> values;
        std::size_t nodes = 0;
    };
    std::unordered_map<Symbol, Use> uses;
    for (const NodeId id : cluster.nodes()) {
        for (const auto& [key, value] : cluster[id].meta.labels) {
            Use& use = uses[key];
            use.values.insert(value);
            ++use.nodes;
        }
    }
    std::map<Symbol, std::size_t> groups;
    for (const auto& [key, use] : uses) {
        groups[key] = use.values.size() + (use.nodes < cluster.nodes().size() ? 1 : 0);
    }
    return groups;
}

template <class Choose>
void addChoice(QMenu& menu, const QString& text, bool chosen, Choose choose) {
    QAction* action = menu.addAction(text, &menu, choose);
    action->setCheckable(true);
    action->setChecked(chosen);
}

} // namespace

MapControls::MapControls(MapState& state)
    : m_state(state), m_group(new QPushButton), m_colour(new QPushButton), m_search(new QLineEdit) {
    m_group->setObjectName("mapGroup");
    m_group->setMenu(new QMenu(tr("Gro&up by"), this));
    m_colour->setObjectName("mapColour");
    m_colour->setMenu(new QMenu(tr("&Colour by"), this));
    m_search->setObjectName("mapSearch");
    m_search->setAccessibleName(tr("Search the map"));
    m_search->setPlaceholderText(tr("Name or app=web"));
    m_search->setToolTip(tr("Part of a pod's or a node's name, a namespace, or a label selector.\n"
                            "Return selects the next match."));
    m_search->setClearButtonEnabled(true);
    m_search->installEventFilter(this);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 6, 0);
    layout->addWidget(m_group);
    layout->addWidget(m_colour);
    layout->addWidget(m_search);

    connect(groupMenu(), &QMenu::aboutToShow, this, &MapControls::fillGroupMenu);
    connect(colourMenu(), &QMenu::aboutToShow, this, &MapControls::fillColourMenu);
    connect(m_search, &QLineEdit::textChanged, &state, &MapState::search);
    connect(m_search, &QLineEdit::returnPressed, &state, &MapState::selectNextMatch);
    connect(&state, &MapState::settingsChanged, this, &MapControls::showSettings);
    connect(&state, &MapState::frameChanged, this, [this] {
        setTone(m_search, m_state.frame() && !m_state.frame()->searchProblem.isEmpty() ? Tone::Bad : Tone::Plain);
    });
    onStyleChange(this, [this] { showSettings(); });
    showSettings();
}

QMenu* MapControls::groupMenu() const {
    return m_group->menu();
}

QMenu* MapControls::colourMenu() const {
    return m_colour->menu();
}

void MapControls::focusSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

bool MapControls::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape || m_search->text().isEmpty()) {
        return false;
    }
    if (event->type() == QEvent::KeyPress) {
        m_search->clear();
    }
    event->accept();
    return true;
}

void MapControls::fillGroupMenu() {
    QMenu& menu = *groupMenu();
    menu.clear();
    const auto add = [&](const QString& text, Symbol label) {
        addChoice(menu, text, m_state.settings().groupLabel == label, [this, label] { m_state.groupBy(label); });
    };
    add(tr("&Zone"), {});
    add(tr("Zone, then &pool"), byPool);
    menu.addSeparator();
    menu.addAction(tr("Zone, then a label"))->setEnabled(false);
    if (const auto& scene = m_state.document().scene()) {
        for (const auto& [key, groups] : nodeLabels(scene->cluster())) {
            add(plainMenuText(shown(key)) + '\t' + QString::number(groups), key);
        }
    }
}

void MapControls::fillColourMenu() {
    QMenu& menu = *colourMenu();
    menu.clear();
    const MapSettings& settings = m_state.settings();
    const QStringList names = colouringNames();
    menu.addAction(tr("Pods"))->setEnabled(false);
    for (int index = 0; index < names.size(); ++index) {
        const auto colouring = static_cast<Colouring>(index);
        addChoice(menu, tr("By %1").arg(names[index]), settings.colouring == colouring,
                  [this, colouring] { m_state.colourBy(colouring); });
    }
    menu.addSeparator();
    menu.addAction(tr("Nodes, when a pod is selected"))->setEnabled(false);
    addChoice(menu, tr("By fit"), !settings.byScore, [this] { m_state.shadeByScore(false); });
    addChoice(menu, tr("By score"), settings.byScore, [this] { m_state.shadeByScore(true); });
}

void MapControls::showSettings() {
    const MapSettings& settings = m_state.settings();
    QString group = settings.groupLabel == byPool ? tr("pool") : shown(settings.groupLabel).section('/', -1);
    group = group.isEmpty() ? tr("zone") : fontMetrics().elidedText(group, Qt::ElideRight, scaled(84));
    m_group->setText(tr("Group: %1 ▾").arg(plainMenuText(group)));
    m_colour->setText(tr("Colour: %1 ▾").arg(colouringNames()[static_cast<int>(settings.colouring)]));
    m_search->setMinimumWidth(scaled(110));
    m_search->setMaximumWidth(scaled(200));
    if (m_search->text().trimmed().toStdString() != settings.search) {
        m_search->setText(QString::fromStdString(settings.search));
    }
}

} // namespace whatif::ui
