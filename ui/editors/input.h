#pragma once

#include "editors/json_edits.h"
#include "style/theme.h"

#include <QWidget>

#include <functional>

class QBoxLayout;
class QLabel;
class QToolButton;

// The parts that every form is built from. Each edits one JSON value.
namespace whatif::ui {

struct Note {
    QString text;
    Tone tone = Tone::Muted;
};

// A label that wraps, for showNote().
QLabel* noteLabel();
// It hides when there is nothing to say.
void showNote(QLabel& label, const Note& note);

class Input : public QWidget {
    Q_OBJECT

public:
    void fill(const QJsonValue& value);
    bool touched() const { return read() != m_asFilled; }
    // Until it is touched, exactly what it was filled with.
    QJsonValue value() const;
    // What is wrong, in the bad tone, or else what is still to be filled in. Empty when all is well.
    virtual Note problem() const { return {}; }
    // Brings marks and live matches up to date.
    virtual void refresh() {}

    // Those that are shown, in reading order.
    QWidgetList controls() const;
    void focusFirstField() const;

signals:
    void changed();

protected:
    virtual void display(const QJsonValue& value) = 0;
    virtual QJsonValue read() const = 0;
    const QJsonValue& original() const { return m_original; }

private:
    QJsonValue m_original = absent;
    QJsonValue m_asFilled = absent;
};

// An object. The members that it has no input for pass through as they are.
class RecordInput : public Input {
public:
    using Condition = std::function<bool()>;

    RecordInput();

    // Starts a line; the label may be empty. While the condition fails, the input is hidden and its member absent.
    Input* addLine(const QString& label, const QStringList& path, Input* input, Condition applies = {});
    // Goes on the line that was started last. Inputs share it by their stretch.
    Input* addBeside(const QStringList& path, Input* input, int stretch = 1, Condition applies = {});
    void addWords(const QString& words, Condition applies = {});
    // Words that wrap, and take the rest of the line.
    void addHelp(const QString& help);
    // The lines after this are folded away, unless one of them has a value.
    void foldTheRest();

    Note problem() const override;
    void refresh() override;

protected:
    void display(const QJsonValue& value) override;
    QJsonValue read() const override;

private:
    struct Member {
        QStringList path;
        Input* input;
        Condition applies;
        bool folded;

        bool counts() const { return !applies || applies(); }
    };

    QBoxLayout* m_lines;
    QBoxLayout* m_lastLine = nullptr;
    QToolButton* m_unfold = nullptr;
    std::vector<Member> m_members;
    std::vector<QLabel*> m_labels;
    std::vector<std::pair<QWidget*, Condition>> m_conditional;
};

// A list, with a row for each element.
class ListInput : public Input {
public:
    struct Shape {
        std::function<Input*()> makeRow;
        QString addText;   // empty when rows can be neither added nor removed
        QJsonObject fresh; // what a new row starts from
        // Whether that says something as it is. Otherwise a new row counts only once it is touched.
        bool freshCounts = false;
        std::function<QString(const QJsonValue&)> cardTitle; // for rows of several lines, which get a frame
    };

    explicit ListInput(Shape shape);

    Note problem() const override;
    void refresh() override;

protected:
    void display(const QJsonValue& value) override;
    QJsonValue read() const override;

private:
    struct Entry {
        QWidget* frame;
        Input* input;
        QLabel* title;
        bool waitsForTouch;

        bool counts() const { return !waitsForTouch || input->touched(); }
    };

    Input* addRow(const QJsonValue& value, bool waitsForTouch);
    QToolButton* makeRemoveButton(QWidget* frame);

    Shape m_shape;
    QBoxLayout* m_rows;
    QToolButton* m_add = nullptr;
    std::vector<Entry> m_entries;
};

using Conversion = std::function<QJsonValue(const QJsonValue&)>;

// Shows a value through an input that was made for another shape of it, such as a map through a list of pairs.
Input* converted(Input* inner, Conversion toInner, Conversion fromInner);
// With a line under it that says what its value comes to, such as the pods that a selector matches.
Input* noted(Input* inner, std::function<Note(const QJsonValue&)> describe);
// With a rule about the value as a whole, which returns what is wrong.
Input* checked(Input* inner, std::function<QString(const QJsonValue&)> rule);

} // namespace whatif::ui
