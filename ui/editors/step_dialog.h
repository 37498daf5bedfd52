#pragma once

#include "editors/proposal.h"
#include "scenario/outcome.h"

#include <QDialog>

class QPushButton;
class QScrollArea;

namespace whatif::ui {

class Document;

// What a menu or a button keeps in order to open a form later. Ids are read in its outcome, whatever has come since.
struct EditContext {
    // The document must have a scene.
    EditContext(Document& edited, QWidget* dialogParent);

    const Cluster& cluster() const { return outcome->after; }

    Document* document;
    std::shared_ptr<const Outcome> outcome;
    QWidget* parent;
};

// A form that becomes steps. As it is filled in it shows their kubectl lines, or what is wrong.
// It deletes itself when it closes.
class StepDialog : public QDialog {
    Q_OBJECT

public:
    // From what the form was filled with and what it holds now. It names objects, since ids do not outlast a scene.
    using Composer = std::function<Result<Proposal>(const QJsonObject& opened, const QJsonObject& edited)>;

    StepDialog(const EditContext& context, const QString& title, const QString& introduction);

    // As the steps so far leave it. The reference stays good, and follows the document.
    const Cluster& cluster() const { return m_cluster; }
    void openWith(Input* form, const QJsonObject& values, Composer composer);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followDocument();
    void refresh();
    void growToFit();

    Document& m_document;
    Cluster m_cluster;
    QJsonObject m_opened;
    Composer m_compose;
    Proposal m_proposed;
    Input* m_form = nullptr;
    QScrollArea* m_scroller;
    ProposalView* m_proposal;
    QPushButton* m_add = nullptr;
};

} // namespace whatif::ui
