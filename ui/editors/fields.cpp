#include "editors/fields.h"

#include "editors/completing_line.h"
#include "model/quantity.h"
#include "model/text.h"
#include "style/dialogs.h"
#include "style/plain_text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QToolButton>

namespace whatif::ui {
namespace {

// How the empty string is typed in a list.
const QString emptyWord = QStringLiteral("\"\"");

void hold(Input& input, QWidget* control, const QString& name) {
    auto* box = new QHBoxLayout(&input);
    box->setContentsMargins(0, 0, 0, 0);
    box->addWidget(control);
    control->setAccessibleName(name);
}

// Lists all that there is to choose from on Down, and on a click while it is empty.
class SuggestingLine : public CompletingLine {
public:
    using CompletingLine::CompletingLine;

    bool browsing() const { return m_browsing; }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        event->key() == Qt::Key_Down && !isOffering() ? browse() : CompletingLine::keyPressEvent(event);
    }
    void mouseReleaseEvent(QMouseEvent* event) override {
        CompletingLine::mouseReleaseEvent(event);
        if (text().isEmpty()) {
            browse();
        }
    }

private:
    void browse() {
        const QScopedValueRollback whileAsking(m_browsing, true);
        end(false);
        offerCompletions();
    }

    bool m_browsing = false;
};

class TextInput : public Input {
public:
    explicit TextInput(TextField field)
        : m_field(std::move(field)),
          m_line(new SuggestingLine([this](const QString& typed) { return completionOf(typed); })) {
        hold(*this, m_line, m_field.name);
        m_line->setPlaceholderText(m_field.placeholder);
        if (m_field.characters > 0) {
            m_line->setFixedWidth(fontMetrics().horizontalAdvance('0') * m_field.characters + 20);
        }
        setSizePolicy(m_field.characters > 0 ? QSizePolicy::Fixed : QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(m_line, &QLineEdit::textChanged, this, &Input::changed);
    }

    Note problem() const override {
        const QStringList typed = words();
        if (typed.empty() && m_field.required) {
            return {Tr::tr("Still to fill in: %1.").arg(m_field.name)};
        }
        for (const QString& word : typed) {
            if (const std::string wrong = m_field.rule ? m_field.rule(word.toStdString()) : ""; !wrong.empty()) {
                return {QStringLiteral("%1: %2").arg(m_field.name, shown(wrong)), Tone::Bad};
            }
        }
        return {};
    }

    void refresh() override {
        const Note note = problem();
        m_line->setAccessibleDescription(note.text);
        setTone(m_line, note.tone == Tone::Bad ? Tone::Bad : Tone::Plain);
    }

protected:
    void display(const QJsonValue& value) override {
        QStringList list;
        for (const auto& word : value.toArray()) {
            list << (word.toString().isEmpty() ? emptyWord : word.toString());
        }
        m_line->setText(value.isArray() ? list.join(", ") : value.toVariant().toString());
        m_line->setCursorPosition(0);
    }

    QJsonValue read() const override {
        const QStringList typed = words();
        if (typed.empty()) {
            return absent;
        }
        if (isList()) {
            return QJsonArray::fromStringList(typed);
        }
        const auto number = parseInteger(typed.front().toStdString());
        return m_field.holds == TextField::Holds::Number && number ? QJsonValue(static_cast<qint64>(*number))
                                                                   : QJsonValue(typed.front());
    }

private:
    bool isList() const { return m_field.holds == TextField::Holds::List; }

    QStringList words() const {
        QStringList typed;
        for (const QString& part : isList() ? m_line->text().split(',') : QStringList(m_line->text())) {
            if (const QString word = part.trimmed(); !word.isEmpty()) {
                typed << (word == emptyWord ? QString("") : word);
            }
        }
        return typed;
    }

    Completion completionOf(const QString& beforeCursor) const {
        const QString word = (isList() ? beforeCursor.section(',', -1) : beforeCursor).trimmed();
        if (!m_field.suggestions || !beforeCursor.endsWith(word) || beforeCursor != m_line->text()) {
            return {};
        }
        return {beforeCursor.size() - word.size(),
                wordsMatching(m_field.suggestions(), m_line->browsing() ? "" : word)};
    }

    TextField m_field;
    SuggestingLine* m_line;
};

class ChoiceInput : public Input {
public:
    ChoiceInput(const QString& name, std::vector<Choice> choices)
        : m_choices(std::move(choices)), m_box(new QComboBox) {
        hold(*this, m_box, name);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        // The wheel is to scroll the form, not to change what it passes over.
        m_box->setFocusPolicy(Qt::StrongFocus);
        m_box->installEventFilter(this);
        for (const Choice& choice : m_choices) {
            m_box->addItem(choice.text);
        }
        connect(m_box, &QComboBox::currentIndexChanged, this, &Input::changed);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Wheel) {
            event->ignore();
        }
        return event->type() == QEvent::Wheel;
    }

    void display(const QJsonValue& value) override {
        if (unlessEmpty(value).isUndefined()) {
            return;
        }
        const auto index = std::ranges::find(m_choices, value, &Choice::value) - m_choices.begin();
        if (index == std::ssize(m_choices)) {
            m_box->addItem(m_choices.emplace_back(Choice{value, shown(value.toString().toStdString())}).text);
        }
        m_box->setCurrentIndex(static_cast<int>(index));
    }
    QJsonValue read() const override { return m_choices[m_box->currentIndex()].value; }

private:
    std::vector<Choice> m_choices;
    QComboBox* m_box;
};

class SwitchInput : public Input {
public:
    explicit SwitchInput(const QString& text) : m_box(new QCheckBox(text)) {
        hold(*this, m_box, text);
        connect(m_box, &QCheckBox::toggled, this, &Input::changed);
    }

protected:
    void display(const QJsonValue& value) override { m_box->setChecked(value.toBool()); }
    QJsonValue read() const override { return m_box->isChecked() ? QJsonValue(true) : absent; }

private:
    QCheckBox* m_box;
};

} // namespace

Input* textInput(TextField field) {
    return new TextInput(std::move(field));
}

Input* numberInput(const QString& name, qint64 least, qint64 most, const QString& whenEmpty) {
    const QString wrong = Tr::tr("give a whole number from %L1 to %L2").arg(least).arg(most);
    return textInput({.name = name,
                      .placeholder = whenEmpty,
                      .required = whenEmpty.isEmpty(),
                      .rule =
                          [=](std::string_view text) {
                              const auto number = parseInteger(text);
                              return number >= least && number <= most ? "" : wrong.toStdString();
                          },
                      .holds = TextField::Holds::Number,
                      .characters = std::max(most > 1000 ? 10 : 5, static_cast<int>(whenEmpty.size()))});
}

Input* choiceInput(const QString& name, std::vector<Choice> choices) {
    return new ChoiceInput(name, std::move(choices));
}

Input* switchInput(const QString& text) {
    return new SwitchInput(text);
}

Input* fileInput(const QString& name, const QString& whenEmpty) {
    Input* input = textInput({.name = name, .placeholder = whenEmpty});
    auto* choose = new QToolButton;
    choose->setText(Tr::tr("Choose…"));
    input->layout()->addWidget(choose);
    QObject::connect(choose, &QToolButton::clicked, input, [input, name] {
        chooseFiles(input, name, {},
                    [input](const QStringList& paths) { input->findChild<QLineEdit*>()->setText(paths.front()); });
    });
    return input;
}

std::string quantityProblem(std::string_view text) {
    const auto quantity = Quantity::parse(text);
    return quantity && *quantity >= Quantity() ? "" : Tr::tr("give an amount such as 250m, 2 or 512Mi").toStdString();
}

} // namespace whatif::ui
