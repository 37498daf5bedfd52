#include "inspector/rules_tab.h"

#include "document/document.h"
#include "inspector/describe_rules.h"
#include "style/plain_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace whatif::ui {
namespace {

// Whose rules these are, when that is not the selection itself, or why they cannot be edited.
QString ownershipOf(const Cluster& cluster, const Selection& object) {
    if (!selected<Pod>(object).valid() && !selected<Workload>(object).valid()) {
        return {};
    }
    if (QString obstacle = whyNotEditable(cluster, object, Form::Resources); !obstacle.isEmpty()) {
        return obstacle;
    }
    const ObjectRef owner = editTargetOf(cluster, object)->object;
    return owner.key() == refOf(cluster, object).key()
               ? QString()
               : Tr::tr("These are the rules of %1, and an edit goes there.").arg(titleOf(owner));
}

} // namespace

RulesTab::RulesTab(Document& document)
    : DetailList(document, "rules", Tr::tr("Scheduling rules of the selection")), m_document(document) {
    for (int index = 0; index <= static_cast<int>(Form::Scoring); ++index) {
        m_sections.emplace(static_cast<Form>(index), makeSection(static_cast<Form>(index)));
    }
    connect(&document, &Document::sceneChanged, this, &RulesTab::refresh);
    connect(&document, &Document::selectionChanged, this, &RulesTab::refresh);
}

RulesTab::Section RulesTab::makeSection(Form form) {
    const Section section{new QWidget, new QToolButton};
    section.button->setAccessibleName(Tr::tr("Edit: %1").arg(formTitle(form)));
    auto* layout = new QHBoxLayout(section.header);
    layout->setContentsMargins(0, 7, 0, 0);
    layout->addWidget(plainLabel(formTitle(form), "strong"), 1);
    layout->addWidget(section.button);
    adopt(section.header);
    section.header->hide();
    connect(section.button, &QToolButton::clicked, this,
            [this, form] { openForm(EditContext(m_document, window()), m_document.selection(), form); });
    return section;
}

void RulesTab::showEvent(QShowEvent* event) {
    DetailList::showEvent(event);
    refresh();
}

void RulesTab::refresh() {
    if (!isVisible()) {
        return;
    }
    const Scene* scene = m_document.scene().get();
    const Selection& object = m_document.selection();
    std::vector<Row> details;
    std::map<std::size_t, QWidget*> headers;
    std::vector<Form> forms;
    if (scene != nullptr && (isEmpty(object) || scene->knows(object))) {
        forms = formsFor(scene->cluster(), object);
        if (const QString ownership = ownershipOf(scene->cluster(), object); !ownership.isEmpty()) {
            details.push_back(paragraph(ownership, Tone::Muted));
        }
    }
    for (const auto& [form, section] : m_sections) {
        const bool applies = std::ranges::count(forms, form) > 0;
        section.header->setVisible(applies);
        if (!applies) {
            continue;
        }
        const QStringList lines = describeRules(scene->cluster(), object, form);
        section.button->setText(lines.empty() ? Tr::tr("+ Add") : Tr::tr("Edit"));
        section.button->setEnabled(whyNotEditable(scene->outcome->after, object, form).isEmpty());
        headers[details.size()] = section.header;
        details.push_back(heading(formTitle(form)));
        if (!lines.empty()) {
            details.push_back({.look = Row::Look::Paragraph, .text = lines.join('\n'), .tone = Tone::Muted});
        }
    }
    setDetails(std::move(details), {}, std::move(headers));
}

} // namespace whatif::ui
