#pragma once

#include "analysis/upgrade/upgrade.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace whatif::ui {

class Document;

// Both keep what was typed from one opening to the next.

class UpgradeDialog : public QDialog {
    Q_OBJECT

public:
    UpgradeDialog(Document& document, QWidget* parent);

    // Offers the labels of the cluster as it now is.
    void open() override;
    UpgradeRequest request() const;
    // Empty when the plan is not to be compared with one.
    std::string earlierSnapshot() const;

private:
    void check();

    Document& m_document;
    QComboBox* m_pool;
    QLabel* m_extent;
    QLineEdit* m_surge = nullptr;
    QLineEdit* m_unavailable = nullptr;
    QLineEdit* m_toVersion = nullptr;
    QComboBox* m_order;
    QCheckBox* m_cordonFirst;
    QLineEdit* m_drainFlags = nullptr;
    QCheckBox* m_force;
    QLineEdit* m_like = nullptr;
    QLineEdit* m_allocatable = nullptr;
    QLineEdit* m_labels = nullptr;
    QLineEdit* m_taints = nullptr;
    QLineEdit* m_zones = nullptr;
    QLineEdit* m_since = nullptr;
    QPushButton* m_plan = nullptr;
};

class ReviewDialog : public QDialog {
    Q_OBJECT

public:
    explicit ReviewDialog(QWidget* parent);

    // Those of the step that applies the change.
    std::vector<std::string> words() const;

private:
    QLineEdit* m_new = nullptr;
    QLineEdit* m_old = nullptr;
    QLineEdit* m_namespace = nullptr;
};

std::string typedIn(const QLineEdit& line);
// The words of a line, parted by spaces or commas.
std::vector<std::string> listedIn(const QLineEdit& line);

} // namespace whatif::ui
