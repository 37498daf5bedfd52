#pragma once

#include "model/meta.h"

#include <QFrame>

class QPushButton;

namespace whatif::ui {

class Document;
class RowList;

// Describes what is selected, or else the whole cluster.
class Inspector : public QFrame {
    Q_OBJECT

public:
    explicit Inspector(Document& document);

private:
    void refresh();

    Document& m_document;
    RowList* m_rows;
    QPushButton* m_nodeActions;
};

} // namespace whatif::ui
