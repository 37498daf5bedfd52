#pragma once

#include "editors/forms.h"
#include "inspector/detail_list.h"

class QToolButton;

namespace whatif::ui {

// Every scheduling rule of what is selected, in words, each with a button that opens its form.
class RulesTab : public DetailList {
public:
    explicit RulesTab(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Section {
        QWidget* header;
        QToolButton* button;
    };

    Section makeSection(Form form);
    void refresh();

    Document& m_document;
    std::map<Form, Section> m_sections;
};

} // namespace whatif::ui
