#include "fixes/fix_panel.h"

#include "analysis/fixes/fix.h"
#include "analysis/maintenance.h"
#include "document/document.h"
#include "model/text.h"
#include "scenario/script.h"
#include "style/plain_text.h"
#include "style/theme.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QPointer>
#include <QPushButton>
#include <QToolButton>

namespace whatif::ui {
namespace {

constexpr JobRunner::Lane lane = "fixes";

// The first, and as many more as leave what is below them in view.
std::size_t fixesShownAtFirst(const std::vector<Fix>& fixes) {
    constexpr std::size_t roomForText = 450;
    std::size_t text = 0;
    std::size_t count = 0;
    for (const Fix& fix : fixes) {
        text += fix.summary.size() + fix.result.size() + join(fix.sideEffects, " ").size();
        count += count == 0 || text <= roomForText ? 1 : 0;
    }
    return count;
}

std::vector<Fix> fixesOfBudget(const Outcome& outcome, BudgetId budget, const FixSearch& search) {
    return findFixes(outcome, Finding{.object = whatif::keyOf(outcome.after[budget])}, search);
}

// A pod that runs has a fix only when its budget holds a step up, or is broken.
std::vector<Fix> fixesFor(const Outcome& outcome, const Selection& selection, const FixSearch& search) {
    if (const PodId pod = selected<Pod>(selection); pod.valid()) {
        const std::vector<BudgetId> budgets = outcome.after.budgetsOf(outcome.after[pod]);
        const bool runs =
            outcome.after[pod].active() && outcome.after[pod].occupies() && !isHeldBackByNode(*outcome.baseline, pod);
        return runs && !budgets.empty() ? fixesOfBudget(outcome, budgets.front(), search)
                                        : findFixes(outcome, pod, search);
    }
    if (const WorkloadId workload = selected<Workload>(selection); workload.valid()) {
        return findFixes(outcome, workload, search);
    }
    const BudgetId budget = selected<Budget>(selection);
    return budget.valid() ? fixesOfBudget(outcome, budget, search) : findFixes(outcome, search);
}

class FixPanel : public QWidget {
public:
    explicit FixPanel(Document& document) : m_document(document), m_layout(new QVBoxLayout(this)) {
        setObjectName("fixes");
        m_layout->setContentsMargins(0, scaled(8), 0, 0);
        m_layout->setSpacing(6);
        m_layout->addWidget(plainLabel(Tr::tr("FIXES, EACH SIMULATED"), "heading"));
        hide();
        for (const auto signal : {&Document::sceneChanged, &Document::selectionChanged, &Document::stepsChanged}) {
            connect(&document, signal, this, &FixPanel::refresh);
        }
    }

private:
    void refresh() {
        // In a lesson, finding the fix is the task.
        const bool current = m_document.upToDate() && m_document.side() == Side::After && !m_document.request().lesson;
        const std::shared_ptr<const Outcome> outcome = current ? m_document.scene()->outcome : nullptr;
        // Every node shows the fixes for the steps, as no selection does.
        const Selection subject = selected<Node>(m_document.selection()).valid() ? Selection() : m_document.selection();
        if (outcome == m_outcome && subject == m_subject) {
            return;
        }
        // Through a live update the cards stay until their successors are found.
        const std::string key = outcome ? keyOf(outcome->after, subject) : "";
        if (!outcome || !m_outcome || key != m_key) {
            m_unfolded = false;
            setFixes({});
        }
        m_outcome = outcome;
        m_subject = subject;
        m_key = key;
        if (!outcome) {
            m_document.jobs().cancel(lane);
            return;
        }
        m_document.jobs().start(
            lane,
            [outcome, subject](const CancelFlag& cancel) { return fixesFor(*outcome, subject, {.cancel = cancel}); },
            [panel = QPointer(this)](const std::vector<Fix>& fixes) {
                if (panel) {
                    panel->setFixes(fixes);
                }
            });
    }

    void setFixes(const std::vector<Fix>& fixes) {
        while (const QLayoutItem* item = m_layout->takeAt(1)) {
            // Its own button may be what led here.
            item->widget()->hide();
            item->widget()->setObjectName({});
            item->widget()->deleteLater();
            delete item;
        }
        const std::size_t unfolded = m_unfolded ? fixes.size() : fixesShownAtFirst(fixes);
        QWidgetList folded;
        for (std::size_t index = 0; index < fixes.size(); ++index) {
            QFrame* card = makeCard(fixes[index], index == 0);
            m_layout->addWidget(card);
            card->setVisible(index < unfolded);
            if (index >= unfolded) {
                folded << card;
            }
        }
        if (!folded.empty()) {
            addUnfoldButton(folded);
        }
        setVisible(!fixes.empty());
    }

    void addUnfoldButton(const QWidgetList& folded) {
        auto* button = new QToolButton;
        button->setObjectName("moreFixes");
        button->setText(countOf(folded.size(), Tr::tr("1 more fix"), Tr::tr("%1 more fixes")));
        connect(button, &QToolButton::clicked, this, [this, button, folded] {
            m_unfolded = true;
            std::ranges::for_each(folded, &QWidget::show);
            if (button->hasFocus()) {
                folded.front()->findChild<QPushButton*>("tryFix")->setFocus();
            }
            button->hide();
        });
        m_layout->addWidget(button, 0, Qt::AlignLeft);
        button->show();
    }

    QFrame* makeCard(const Fix& fix, bool first) {
        auto* card = new QFrame;
        card->setObjectName("fixCard");
        setRole(card, "inset");
        auto* layout = new QVBoxLayout(card);
        layout->setContentsMargins(10, 8, 10, 8);
        layout->setSpacing(3);
        const auto addText = [&](const QString& text, const char* role) {
            QLabel* label = wrappedLabel(text, role);
            layout->addWidget(label);
            return label;
        };
        addText(shown(fix.summary), "strong");
        QStringList effects{placeOf(fix), shown(fix.result)};
        for (const std::string& effect : fix.sideEffects) {
            effects << shown(effect);
        }
        addText(effects.join(' ').trimmed(), "muted");
        if (!fix.unknowns.empty()) {
            setTone(addText(Tr::tr("? Not certain: %1").arg(shown(firstSentenceOf(fix.unknowns.front()))), "muted"),
                    Tone::Warning);
        }
        layout->addSpacing(2);
        layout->addLayout(makeButtons(fix, first));
        return card;
    }

    QString placeOf(const Fix& fix) const {
        if (fix.position == m_outcome->steps.size()) {
            return {};
        }
        return (fix.replaced > 0 ? Tr::tr("In place of step %1.") : Tr::tr("Before step %1.")).arg(fix.position + 1);
    }

    QLayout* makeButtons(const Fix& fix, bool first) {
        const QString lines = QString::fromStdString(kubectlLines(fix.steps));
        auto* attempt = new QPushButton(Tr::tr("Try"));
        attempt->setObjectName("tryFix");
        attempt->setToolTip(plainToolTip(Tr::tr("Add it to the steps. No real cluster is touched.")));
        attempt->setAccessibleDescription(shown(fix.summary));
        setRole(attempt, first ? "primary" : "");
        connect(attempt, &QPushButton::clicked, this, [this, fix] { add(fix); });
        auto* copy = new QPushButton(Tr::tr("Copy kubectl"));
        copy->setObjectName("copyFix");
        copy->setToolTip(plainToolTip(shownLines(lines.toStdString())));
        copy->setAccessibleDescription(shown(fix.summary));
        connect(copy, &QPushButton::clicked, this, [this, lines] {
            QGuiApplication::clipboard()->setText(lines);
            emit m_document.announced(Tr::tr("Copied."));
        });
        auto* row = new QHBoxLayout;
        row->setSpacing(6);
        row->addWidget(attempt);
        row->addWidget(copy);
        row->addStretch();
        return row;
    }

    void add(const Fix& fix) {
        std::vector<StepEntry> entries = m_document.entries();
        const std::vector<StepEntry> added = entriesOf(fix.steps);
        const auto place = entries.begin() + static_cast<std::ptrdiff_t>(m_document.positionOfStep(fix.position));
        entries.insert(entries.erase(place, place + static_cast<std::ptrdiff_t>(fix.replaced)), added.begin(),
                       added.end());
        m_document.setEntries(std::move(entries), Tr::tr("try a fix"));
    }

    Document& m_document;
    QVBoxLayout* m_layout;
    std::shared_ptr<const Outcome> m_outcome;
    Selection m_subject;
    std::string m_key;
    bool m_unfolded = false;
};

} // namespace

QWidget* makeFixPanel(Document& document) {
    return new FixPanel(document);
}

} // namespace whatif::ui
