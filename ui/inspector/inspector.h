#pragma once

#include <QFrame>

class QToolButton;

namespace whatif::ui {

class DetailList;
class Document;
class RowList;
struct Description;

// Describes what is selected, or else the whole cluster: why it is as it is, its rules, and its YAML.
class Inspector : public QFrame {
    Q_OBJECT

public:
    explicit Inspector(Document& document);

private:
    void followScene();
    void describeSelection();
    void present(Description description);

    Document& m_document;
    RowList* m_title;
    DetailList* m_why;
    QWidget* m_fixes;
    QToolButton* m_actions;
    std::string m_presentedKey;
};

} // namespace whatif::ui
