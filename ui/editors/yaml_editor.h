#pragma once

#include "editors/proposal.h"

#include <map>

class QComboBox;
class QPushButton;

namespace whatif::ui {

class Document;

// The YAML of what is selected. An edit of it becomes a patch step, and until then is kept, whatever else is selected.
class YamlEditor : public QWidget {
    Q_OBJECT

public:
    explicit YamlEditor(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Subject {
        ObjectRef object;
        QString whyReadOnly;
    };
    struct Draft {
        QJsonObject opened;
        QString text;
    };

    std::vector<Subject> subjects() const;
    void followDocument();
    void showSubject();
    void keepDraft();
    void review();
    void markLine(int line);
    void addStep();

    Document& m_document;
    std::vector<Subject> m_subjects;
    std::string m_shownKey;
    Draft m_clean; // what the object is now
    std::map<std::string, Draft> m_drafts;
    std::vector<Step> m_steps;
    QComboBox* m_choice;
    QLabel* m_hint;
    QPlainTextEdit* m_text;
    QWidget* m_footer;
    ProposalView* m_proposal;
    QPushButton* m_add;
};

} // namespace whatif::ui
