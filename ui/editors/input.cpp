#include "editors/input.h"

#include "style/plain_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace whatif::ui {
namespace {

constexpr int inputGap = 6;

QBoxLayout* makeBox(QBoxLayout::Direction direction, QWidget* owner = nullptr) {
    auto* box = new QBoxLayout(direction, owner);
    box->setContentsMargins(0, 0, 0, 0);
    box->setSpacing(inputGap);
    return box;
}

QToolButton* makeLink(const QString& text) {
    auto* link = new QToolButton;
    link->setText(text);
    link->setFocusPolicy(Qt::StrongFocus);
    return link;
}

void collectControls(const QLayout& layout, QWidgetList& controls) {
    for (int index = 0; index < layout.count(); ++index) {
        QWidget* widget = layout.itemAt(index)->widget();
        if (widget != nullptr && widget->isHidden() && widget->testAttribute(Qt::WA_WState_ExplicitShowHide)) {
            continue;
        }
        if (const QLayout* inner = widget != nullptr ? widget->layout() : layout.itemAt(index)->layout()) {
            collectControls(*inner, controls);
        } else if (widget != nullptr && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            controls << widget;
        }
    }
}

// What is wrong comes before what is missing.
template <class Parts>
Note firstProblemOf(const Parts& parts) {
    Note first;
    for (const auto& part : parts) {
        const Note note = part.counts() ? part.input->problem() : Note();
        if (!note.text.isEmpty() && (first.text.isEmpty() || (note.tone == Tone::Bad && first.tone != Tone::Bad))) {
            first = note;
        }
    }
    return first;
}

class WrappedInput : public Input {
public:
    explicit WrappedInput(Input* inner) : m_inner(inner), m_note(noteLabel()) {
        QBoxLayout* box = makeBox(QBoxLayout::TopToBottom, this);
        box->setSpacing(2);
        box->addWidget(inner);
        box->addWidget(m_note);
        m_note->setObjectName("matches");
        connect(inner, &Input::changed, this, &Input::changed);
    }

    Note problem() const override {
        const Note inner = m_inner->problem();
        return inner.text.isEmpty() && rule ? Note{rule(value()), Tone::Bad} : inner;
    }
    void refresh() override {
        m_inner->refresh();
        showNote(*m_note, describe && m_inner->problem().text.isEmpty() ? describe(value()) : Note());
    }

    Conversion toInner;
    Conversion fromInner;
    std::function<Note(const QJsonValue&)> describe;
    std::function<QString(const QJsonValue&)> rule;

protected:
    void display(const QJsonValue& value) override { m_inner->fill(toInner ? toInner(value) : value); }
    QJsonValue read() const override { return fromInner ? fromInner(m_inner->value()) : m_inner->value(); }

private:
    Input* m_inner;
    QLabel* m_note;
};

} // namespace

QLabel* noteLabel() {
    QLabel* label = plainLabel({}, "muted");
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setWordWrap(true);
    label->hide();
    return label;
}

void showNote(QLabel& label, const Note& note) {
    setTone(&label, note.tone);
    label.setText(note.text.isEmpty() ? QString() : marked(note.tone, note.text));
    label.setVisible(!note.text.isEmpty());
}

void Input::fill(const QJsonValue& value) {
    const QSignalBlocker quiet(this);
    m_original = value;
    display(value);
    m_asFilled = read();
}

QJsonValue Input::value() const {
    const QJsonValue now = read();
    return now == m_asFilled ? m_original : now;
}

QWidgetList Input::controls() const {
    QWidgetList found;
    collectControls(*layout(), found);
    return found;
}

void Input::focusFirstField() const {
    const QWidgetList all = controls();
    // Rather than the button that removes the first card.
    const auto field = std::ranges::find_if(all, [](const QWidget* each) { return !each->inherits("QToolButton"); });
    (field != all.end() ? *field : all.front())->setFocus();
}

RecordInput::RecordInput() : m_lines(makeBox(QBoxLayout::TopToBottom, this)) {}

Input* RecordInput::addLine(const QString& label, const QStringList& path, Input* input, Condition applies) {
    auto* line = new QWidget;
    m_lines->addWidget(line);
    m_lastLine = makeBox(QBoxLayout::LeftToRight, line);
    if (!label.isEmpty()) {
        QLabel* name = m_labels.emplace_back(plainLabel(label));
        name->setContentsMargins(0, 6, inputGap, 0);
        m_lastLine->addWidget(name, 0, Qt::AlignTop);
        const int widest = std::ranges::max(m_labels, {}, [](const QLabel* each) { return each->sizeHint().width(); })
                               ->sizeHint()
                               .width();
        std::ranges::for_each(m_labels, [widest](QLabel* each) { each->setFixedWidth(widest); });
    }
    // Takes what inputs of a fixed width leave over.
    m_lastLine->addStretch(0);
    m_conditional.emplace_back(line, [applies, unfold = m_unfold] {
        return (!applies || applies()) && (unfold == nullptr || unfold->isHidden());
    });
    return addBeside(path, input, 1, std::move(applies));
}

Input* RecordInput::addBeside(const QStringList& path, Input* input, int stretch, Condition applies) {
    const bool fixed = input->sizePolicy().horizontalPolicy() == QSizePolicy::Fixed;
    m_lastLine->insertWidget(m_lastLine->count() - 1, input, fixed ? 0 : stretch);
    if (applies) {
        m_conditional.emplace_back(input, applies);
    }
    m_members.push_back({path, input, std::move(applies), m_unfold != nullptr});
    connect(input, &Input::changed, this, &Input::changed);
    return input;
}

void RecordInput::addWords(const QString& words, Condition applies) {
    QLabel* label = plainLabel(words, "muted");
    m_lastLine->insertWidget(m_lastLine->count() - 1, label);
    if (applies) {
        m_conditional.emplace_back(label, std::move(applies));
    }
}

void RecordInput::addHelp(const QString& help) {
    QLabel* label = noteLabel();
    label->setContentsMargins(inputGap, 7, 0, 0);
    label->setAlignment(Qt::AlignTop);
    m_lastLine->insertWidget(m_lastLine->count() - 1, label, 1);
    showNote(*label, {help});
}

void RecordInput::foldTheRest() {
    m_unfold = makeLink(Tr::tr("More settings"));
    m_lines->addWidget(m_unfold, 0, Qt::AlignLeft);
    connect(m_unfold, &QToolButton::clicked, this, [this] {
        m_unfold->hide();
        emit changed();
        std::ranges::find_if(m_members, [](const Member& each) {
            return each.folded && each.counts();
        })->input->focusFirstField();
    });
}

void RecordInput::display(const QJsonValue& value) {
    for (const Member& member : m_members) {
        const QJsonValue own = valueAt(value, member.path);
        member.input->fill(own);
        if (member.folded && !own.isUndefined()) {
            m_unfold->hide();
        }
    }
}

QJsonValue RecordInput::read() const {
    QJsonObject object = original().toObject();
    for (const Member& member : m_members) {
        if (const QJsonValue own = member.counts() ? member.input->value() : absent;
            own != valueAt(object, member.path)) {
            object = withValueAt(std::move(object), member.path, own);
        }
    }
    return object;
}

Note RecordInput::problem() const {
    return firstProblemOf(m_members);
}

void RecordInput::refresh() {
    for (const auto& [widget, applies] : m_conditional) {
        widget->setVisible(applies());
    }
    for (const Member& member : m_members) {
        member.input->refresh();
    }
}

ListInput::ListInput(Shape shape) : m_shape(std::move(shape)), m_rows(makeBox(QBoxLayout::TopToBottom)) {
    QBoxLayout* box = makeBox(QBoxLayout::TopToBottom, this);
    box->setSpacing(3);
    box->addLayout(m_rows);
    m_rows->setSpacing(m_shape.cardTitle ? 10 : inputGap);
    if (m_shape.addText.isEmpty()) {
        return;
    }
    m_add = makeLink(QStringLiteral("+ ") + m_shape.addText);
    m_add->setAccessibleName(m_shape.addText);
    box->addWidget(m_add, 0, Qt::AlignLeft);
    connect(m_add, &QToolButton::clicked, this, [this] {
        Input* row = addRow(m_shape.fresh, !m_shape.freshCounts);
        emit changed();
        row->focusFirstField();
    });
}

QToolButton* ListInput::makeRemoveButton(QWidget* frame) {
    QToolButton* remove = makeLink(m_shape.cardTitle ? Tr::tr("Remove") : QStringLiteral("✕"));
    remove->setAccessibleName(m_shape.cardTitle ? Tr::tr("Remove this rule") : Tr::tr("Remove this row"));
    remove->setToolTip(remove->accessibleName());
    connect(remove, &QToolButton::clicked, this, [this, frame] {
        std::erase_if(m_entries, [frame](const Entry& entry) { return entry.frame == frame; });
        m_add->setFocus();
        frame->hide();
        frame->deleteLater();
        emit changed();
    });
    return remove;
}

Input* ListInput::addRow(const QJsonValue& value, bool waitsForTouch) {
    auto* frame = new QFrame;
    Input* input = m_shape.makeRow();
    input->fill(value);
    QLabel* title = nullptr;
    QBoxLayout* line = makeBox(QBoxLayout::LeftToRight, m_shape.cardTitle ? nullptr : frame);
    if (m_shape.cardTitle) {
        setRole(frame, "card");
        title = plainLabel({}, "strong");
        line->addWidget(title, 1);
        QBoxLayout* card = makeBox(QBoxLayout::TopToBottom, frame);
        card->setContentsMargins(12, 8, 10, 10);
        card->addLayout(line);
        card->addWidget(input);
    } else {
        line->addWidget(input, 1);
    }
    if (m_add != nullptr) {
        QToolButton* remove = makeRemoveButton(frame);
        // Level with the row's first line.
        remove->setMinimumHeight(m_shape.cardTitle ? 0 : fontMetrics().height() + 12);
        line->addWidget(remove, 0, Qt::AlignTop);
    }
    m_rows->addWidget(frame);
    frame->show();
    m_entries.push_back({frame, input, title, waitsForTouch});
    connect(input, &Input::changed, this, &Input::changed);
    return input;
}

void ListInput::display(const QJsonValue& value) {
    for (const auto& element : value.toArray()) {
        addRow(element, false);
    }
    if (m_entries.empty() && m_add != nullptr && !m_shape.freshCounts) {
        addRow(m_shape.fresh, true);
    }
}

QJsonValue ListInput::read() const {
    QJsonArray list;
    for (const Entry& entry : m_entries) {
        if (entry.counts()) {
            list << entry.input->value();
        }
    }
    return unlessEmpty(list);
}

Note ListInput::problem() const {
    return firstProblemOf(m_entries);
}

void ListInput::refresh() {
    for (const Entry& entry : m_entries) {
        entry.input->refresh();
        if (entry.title != nullptr) {
            entry.title->setText(m_shape.cardTitle(entry.input->value()));
        }
    }
}

Input* converted(Input* inner, Conversion toInner, Conversion fromInner) {
    auto* input = new WrappedInput(inner);
    input->toInner = std::move(toInner);
    input->fromInner = std::move(fromInner);
    return input;
}

Input* noted(Input* inner, std::function<Note(const QJsonValue&)> describe) {
    auto* input = new WrappedInput(inner);
    input->describe = std::move(describe);
    return input;
}

Input* checked(Input* inner, std::function<QString(const QJsonValue&)> rule) {
    auto* input = new WrappedInput(inner);
    input->rule = std::move(rule);
    return input;
}

} // namespace whatif::ui
