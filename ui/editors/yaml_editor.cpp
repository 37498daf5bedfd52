#include "editors/yaml_editor.h"

#include "document/document.h"
#include "editors/forms.h"
#include "editors/yaml_edit.h"
#include "formats/yaml_output.h"
#include "scenario/object_json.h"
#include "style/plain_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>
#include <QSyntaxHighlighter>

namespace whatif::ui {
namespace {

class YamlHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override {
        // A later rule paints over an earlier one.
        static const std::array<std::pair<QRegularExpression, Tone>, 5> rules{
            {{QRegularExpression(R"([:-] +(-?[0-9.]+|true|false|null)\s*(?:#|$))"), Tone::Warning},
             {QRegularExpression(R"(("(?:[^"\\]++|\\.)*+"|'[^']*+'))"), Tone::Good},
             {QRegularExpression(R"(^[\s-]*+([^\s#]\S*?):(?:\s|$))"), Tone::Accent},
             {QRegularExpression("(scrubbed:[0-9a-f]+)"), Tone::Muted},
             {QRegularExpression(R"(^(?:[^"'#]*\s)?(#.*))"), Tone::Muted}}};
        for (const auto& [pattern, tone] : rules) {
            for (const QRegularExpressionMatch& match : pattern.globalMatch(line)) {
                setFormat(static_cast<int>(match.capturedStart(1)), static_cast<int>(match.capturedLength(1)),
                          theme().ink(tone));
            }
        }
    }
};

// Return keeps the indentation, and Ctrl+Return is left to `submit`.
class YamlText : public QPlainTextEdit {
public:
    explicit YamlText(std::function<void()> submit) : m_submit(std::move(submit)) {}

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (isReadOnly() || (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)) {
            QPlainTextEdit::keyPressEvent(event);
        } else if (event->modifiers().testFlag(Qt::ControlModifier)) {
            m_submit();
        } else {
            const QString before = textCursor().block().text().left(textCursor().positionInBlock());
            const qsizetype depth = QRegularExpression("^ *(- +)*").match(before).capturedLength();
            insertPlainText('\n' + QString(depth, ' '));
        }
    }

private:
    std::function<void()> m_submit;
};

} // namespace

YamlEditor::YamlEditor(Document& document)
    : m_document(document), m_choice(new QComboBox), m_hint(noteLabel()), m_text(new YamlText([this] { addStep(); })),
      m_footer(new QWidget), m_proposal(new ProposalView(4)), m_add(new QPushButton(tr("Add step"))) {
    m_choice->setObjectName("yamlSubject");
    m_choice->setAccessibleName(tr("Whose YAML to show"));
    m_choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_hint->setObjectName("yamlHint");
    m_text->setObjectName("yaml");
    m_text->setAccessibleName(tr("YAML of the selection"));
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setTabChangesFocus(true);
    useCodeFont(m_text);
    auto* highlighter = new YamlHighlighter(m_text->document());
    onStyleChange(m_text, [highlighter] { highlighter->rehighlight(); });
    auto* revert = new QPushButton(tr("Revert"));
    setRole(m_add, "primary");
    m_add->setToolTip(tr("Ctrl+Return"));

    auto* buttons = new QHBoxLayout;
    buttons->addStretch(1);
    buttons->addWidget(revert);
    buttons->addWidget(m_add);
    auto* footer = new QVBoxLayout(m_footer);
    footer->setContentsMargins(0, 0, 0, 0);
    footer->addWidget(m_proposal);
    footer->addLayout(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 10, 0);
    layout->addWidget(m_choice);
    layout->addWidget(m_hint);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_footer);

    connect(m_choice, &QComboBox::activated, this, &YamlEditor::showSubject);
    connect(m_text, &QPlainTextEdit::textChanged, this, &YamlEditor::keepDraft);
    connect(m_add, &QPushButton::clicked, this, &YamlEditor::addStep);
    connect(revert, &QPushButton::clicked, this, [this] {
        m_drafts.erase(m_shownKey);
        m_text->setFocus();
        showSubject();
    });
    connect(&document, &Document::snapshotChanged, this, [this] { m_drafts.clear(); });
    connect(&document, &Document::sceneChanged, this, &YamlEditor::followDocument);
    connect(&document, &Document::selectionChanged, this, &YamlEditor::followDocument);
}

void YamlEditor::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    followDocument();
}

// For a controlled pod, its workload comes first, since that is where an edit lasts.
std::vector<YamlEditor::Subject> YamlEditor::subjects() const {
    const Selection& selection = m_document.selection();
    if (!m_document.scene() || !m_document.scene()->knows(selection)) {
        return {};
    }
    const Cluster& cluster = m_document.scene()->cluster();
    std::vector<Subject> found{{refOf(cluster, selection)}};
    if (selected<Pod>(selection).valid() || selected<Workload>(selection).valid()) {
        const auto target = editTargetOf(cluster, selection);
        if (!target) {
            found.front().whyReadOnly = shown(target.error());
        } else if (target->object.key() != found.front().object.key()) {
            found.front().whyReadOnly = tr("Read-only: an edit belongs in %1.").arg(titleOf(target->object));
            found.insert(found.begin(), {target->object});
        }
    }
    for (Subject& subject : found) {
        if (m_document.side() == Side::Before) {
            subject.whyReadOnly = tr("Read-only: this is how it was before the steps.");
        }
    }
    return found;
}

void YamlEditor::followDocument() {
    if (!isVisible()) {
        return;
    }
    m_subjects = subjects();
    m_choice->clear();
    for (const Subject& subject : m_subjects) {
        m_choice->addItem(titleOf(subject.object));
        if (subject.object.key() == m_shownKey) {
            m_choice->setCurrentIndex(m_choice->count() - 1);
        }
    }
    m_choice->setVisible(m_subjects.size() > 1);
    showSubject();
}

void YamlEditor::showSubject() {
    const Subject subject = m_subjects.empty() ? Subject{{}, tr("Select a pod, a node, a workload or a budget.")}
                                               : m_subjects[m_choice->currentIndex()];
    const auto json = m_subjects.empty() ? failure("") : currentJson(m_document.scene()->cluster(), subject.object);
    const bool same = std::exchange(m_shownKey, subject.object.key()) == subject.object.key();
    const bool drafted = subject.whyReadOnly.isEmpty() && m_drafts.contains(m_shownKey);
    m_clean.opened = parseObject(json.value_or(""));
    m_clean.text = json ? QString::fromStdString(decoded(m_clean.opened, jsonToYaml)) : QString();

    QString hint = subject.whyReadOnly;
    if (hint.isEmpty()) {
        hint = json ? tr("An edit becomes a patch of just what you change. Any status is as it was loaded.")
                    : shown(noLongerExists(subject.object).value());
    }
    showNote(*m_hint, {hint});
    m_text->setReadOnly(!subject.whyReadOnly.isEmpty() || !(json || drafted));
    if (const QString text = drafted ? m_drafts.at(m_shownKey).text : m_clean.text; text != m_text->toPlainText()) {
        const QSignalBlocker quiet(m_text);
        const int scrolled = same ? m_text->verticalScrollBar()->value() : 0;
        const int position = same ? m_text->textCursor().position() : 0;
        m_text->setPlainText(text);
        QTextCursor cursor = m_text->textCursor();
        cursor.setPosition(std::min(position, m_text->document()->characterCount() - 1));
        m_text->setTextCursor(cursor);
        m_text->verticalScrollBar()->setValue(scrolled);
        // As the editor holds it, in which a no-break space is a plain one.
        m_clean.text = drafted ? m_clean.text : m_text->toPlainText();
    }
    review();
}

void YamlEditor::keepDraft() {
    if (m_text->isReadOnly()) {
        return;
    }
    if (m_text->toPlainText() == m_clean.text) {
        m_drafts.erase(m_shownKey);
    } else {
        m_drafts.try_emplace(m_shownKey, m_clean).first->second.text = m_text->toPlainText();
    }
    review();
}

void YamlEditor::review() {
    const bool drafted = !m_text->isReadOnly() && m_drafts.contains(m_shownKey) && m_document.scene();
    m_footer->setVisible(drafted);
    m_steps.clear();
    markLine(0);
    if (!drafted) {
        return;
    }
    const Draft& draft = m_drafts.at(m_shownKey);
    const auto proposal = proposeYamlEdit(m_document.scene()->outcome->after,
                                          m_subjects[m_choice->currentIndex()].object, draft.opened, draft.text);
    if (proposal) {
        m_proposal->showProposal(*proposal);
        m_steps = proposal->steps;
    } else {
        const auto& [line, text] = proposal.error();
        m_proposal->showProblem({line > 0 ? tr("Line %1: %2").arg(line).arg(text) : text, Tone::Bad});
        markLine(line);
    }
    m_add->setEnabled(!m_steps.empty());
}

void YamlEditor::markLine(int line) {
    QList<QTextEdit::ExtraSelection> marks;
    if (const QTextBlock block = m_text->document()->findBlockByNumber(line - 1); block.isValid()) {
        QTextEdit::ExtraSelection& mark = marks.emplace_back(QTextEdit::ExtraSelection{QTextCursor(block)});
        mark.format.setBackground(blend(theme().card, theme().ink(Tone::Bad), 0.2));
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    m_text->setExtraSelections(marks);
}

void YamlEditor::addStep() {
    if (const std::vector<Step> steps = m_steps; !steps.empty()) {
        m_drafts.erase(m_shownKey);
        m_text->setFocus();
        review();
        m_document.append(steps);
    }
}

} // namespace whatif::ui
