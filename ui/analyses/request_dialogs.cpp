#include "analyses/request_dialogs.h"

#include "analysis/upgrade/replacement.h"
#include "document/document.h"
#include "model/names.h"
#include "model/node_pools.h"
#include "model/text.h"
#include "style/dialogs.h"
#include "style/plain_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace whatif::ui {
namespace {

QLineEdit* addLine(QFormLayout& form, const char* name, const QString& label, const QString& placeholder) {
    auto* line = new QLineEdit;
    line->setObjectName(name);
    line->setPlaceholderText(placeholder);
    form.addRow(label, line);
    return line;
}

QPushButton* addButtons(QDialog& dialog, QFormLayout& form, const QString& verb) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* accept = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    setRole(accept, "primary");
    form.addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.setMinimumWidth(scaled(540));
    return accept;
}

QLineEdit* addFileLine(QDialog& dialog, QFormLayout& form, const char* name, const QString& label,
                       const QString& placeholder) {
    auto* line = new QLineEdit;
    line->setObjectName(name);
    line->setPlaceholderText(placeholder);
    line->setAccessibleName(label);
    auto* browse = new QPushButton(Tr::tr("Browse…"));
    browse->setAutoDefault(false);
    auto* row = new QHBoxLayout;
    row->addWidget(line, 1);
    row->addWidget(browse);
    form.addRow(label, row);
    QObject::connect(browse, &QPushButton::clicked, &dialog, [&dialog, line, label] {
        chooseFiles(&dialog, label, Tr::tr("YAML and JSON (*.yaml *.yml *.json);;All files (*)"),
                    [line](const QStringList& paths) { line->setText(paths.value(0)); });
    });
    return line;
}

// The providers' pool labels first, then any other that several nodes share.
QStringList selectorsOf(const Cluster& cluster) {
    std::map<std::tuple<bool, Symbol, Symbol>, int> counts;
    for (const NodeId id : cluster.nodes()) {
        const Label pool = poolOf(cluster[id]);
        for (const Label& label : cluster[id].meta.labels) {
            counts[{label != pool, label.key, label.value}] += label == pool ? 2 : 1;
        }
    }
    QStringList selectors;
    for (const auto& [label, count] : counts) {
        if (count > 1) {
            selectors << shown(fmt::format("{}={}", std::get<1>(label), std::get<2>(label)));
        }
    }
    return selectors;
}

} // namespace

std::string typedIn(const QLineEdit& line) {
    return line.text().trimmed().toStdString();
}

std::vector<std::string> listedIn(const QLineEdit& line) {
    std::vector<std::string> words;
    for (const QString& word : line.text().split(QRegularExpression("[\\s,]+"), Qt::SkipEmptyParts)) {
        words.push_back(word.toStdString());
    }
    return words;
}

UpgradeDialog::UpgradeDialog(Document& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_pool(new QComboBox), m_extent(plainLabel({}, "muted")),
      m_order(new QComboBox), m_cordonFirst(new QCheckBox(tr("Cordon the whole pool first"))),
      m_force(new QCheckBox(tr("Delete the pods that outlast the drain's timeout"))) {
    setWindowTitle(tr("Plan an upgrade"));
    m_pool->setObjectName("upgradePool");
    m_pool->setEditable(true);
    m_pool->setInsertPolicy(QComboBox::NoInsert);
    m_pool->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_extent->setObjectName("upgradeExtent");
    m_extent->setWordWrap(true);
    m_order->addItems({tr("By name, unless only another order finishes"), tr("By name"), tr("Zone by zone")});
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Pool"), m_pool);
    form->addRow(QString(), m_extent);
    m_surge = addLine(*form, "upgradeSurge", tr("&Surge"), tr("New nodes added before each wave: 1, or 25%"));
    m_surge->setText("1");
    m_unavailable =
        addLine(*form, "upgradeUnavailable", tr("Max &unavailable"), tr("Nodes drained with no successor yet: 0"));
    m_toVersion = addLine(*form, "upgradeToVersion", tr("To &version"), tr("Nodes that run it are done already: 1.34"));
    form->addRow(tr("&Order"), m_order);
    form->addRow(QString(), m_cordonFirst);
    m_drainFlags =
        addLine(*form, "upgradeDrainFlags", tr("&Drain flags"), QStringLiteral("--timeout=15m --force=false"));
    form->addRow(QString(), m_force);
    form->addRow(plainLabel(tr("New nodes, where they differ from the old"), "strong"));
    m_like = addLine(*form, "upgradeLike", tr("&Copies of"), tr("The node that each replaces"));
    m_allocatable =
        addLine(*form, "upgradeAllocatable", tr("&Allocatable"), QStringLiteral("cpu=7910m, memory=29Gi, pods=58"));
    m_labels = addLine(*form, "upgradeLabels", tr("&Labels"), tr("key=value, or key- to drop one"));
    m_taints = addLine(*form, "upgradeTaints", tr("&Taints"), tr("key=value:NoSchedule, or key- to drop one"));
    m_zones = addLine(*form, "upgradeZones", tr("&Zones"), tr("Dealt out in turn; the old node's when empty"));
    form->addRow(plainLabel(tr("To see only what has changed"), "strong"));
    m_since = addFileLine(*this, *form, "upgradeSince", tr("Since"), tr("An earlier snapshot"));
    m_plan = addButtons(*this, *form, tr("Plan"));
    connect(m_pool, &QComboBox::currentTextChanged, this, &UpgradeDialog::check);
    for (const QLineEdit* line : {m_surge, m_unavailable, m_toVersion, m_drainFlags, m_labels, m_taints}) {
        connect(line, &QLineEdit::textChanged, this, &UpgradeDialog::check);
    }
}

void UpgradeDialog::open() {
    const QString former = m_pool->currentText();
    m_pool->clear();
    m_pool->addItems(selectorsOf(m_document.scene()->outcome->after));
    if (m_pool->findText(former) >= 0) {
        m_pool->setCurrentText(former);
    }
    check();
    QDialog::open();
}

UpgradeRequest UpgradeDialog::request() const {
    UpgradeRequest request{.selector = m_pool->currentText().trimmed().toStdString(),
                           .surge = typedIn(*m_surge),
                           .maxUnavailable = typedIn(*m_unavailable),
                           .cordonFirst = m_cordonFirst->isChecked(),
                           .order = static_cast<UpgradeOrder>(m_order->currentIndex()),
                           .drainFlags = split(m_drainFlags->text().simplified().toStdString(), ' '),
                           .forceOnTimeout = m_force->isChecked(),
                           .toVersion = typedIn(*m_toVersion),
                           .like = typedIn(*m_like),
                           .zones = listedIn(*m_zones)};
    std::erase(request.drainFlags, "");
    for (const auto& [flag, line] :
         {std::pair("allocatable", m_allocatable), std::pair("label", m_labels), std::pair("taint", m_taints)}) {
        if (const std::vector<std::string> values = listedIn(*line); !values.empty()) {
            request.nodeFlags.push_back(fmt::format("--{}={}", flag, join(values, ",")));
        }
    }
    return request;
}

std::string UpgradeDialog::earlierSnapshot() const {
    return typedIn(*m_since);
}

void UpgradeDialog::check() {
    const UpgradeRequest wanted = request();
    const auto strategy = wanted.selector.empty() || !m_document.scene()
                              ? tl::unexpected(tr("Choose a label of the pool's nodes.").toStdString())
                              : resolveStrategy(m_document.scene()->outcome->after, wanted);
    m_plan->setEnabled(strategy.has_value());
    setRole(m_extent, strategy ? "muted" : "problem");
    if (!strategy) {
        m_extent->setText(shown(strategy.error()));
        return;
    }
    const qint64 done = std::ssize(strategy->alreadyUpgraded);
    m_extent->setText(dotted({nodeCount(std::ssize(strategy->pool)),
                              countOf(std::ssize(plainBatches(*strategy)), tr("1 wave"), tr("%1 waves")),
                              done == 0 ? QString() : tr("%1 upgraded already").arg(done)}));
}

ReviewDialog::ReviewDialog(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Review a change"));
    auto* form = new QFormLayout(this);
    m_new = addFileLine(*this, *form, "reviewNew", tr("New manifests"), tr("A rendered file, or a folder"));
    m_old = addFileLine(*this, *form, "reviewOld", tr("Old manifests"), tr("Optional: what they drop is then removed"));
    m_namespace = addLine(*form, "reviewNamespace", tr("&Namespace"), tr("For objects that name none"));
    QPushButton* accept = addButtons(*this, *form, tr("Review"));
    accept->setEnabled(false);
    connect(m_new, &QLineEdit::textChanged, accept,
            [accept](const QString& text) { accept->setEnabled(!text.trimmed().isEmpty()); });
}

std::vector<std::string> ReviewDialog::words() const {
    std::vector<std::string> words{"apply", "-f", typedIn(*m_new)};
    for (const auto& [flag, line] : {std::pair("--old", m_old), std::pair("-n", m_namespace)}) {
        if (!typedIn(*line).empty()) {
            words.insert(words.end(), {flag, typedIn(*line)});
        }
    }
    return words;
}

} // namespace whatif::ui
