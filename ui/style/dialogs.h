#pragma once

#include <QString>

#include <functional>
#include <vector>

class QWidget;

// Dialogs that return at once and call back, so that no event loop runs inside another.
namespace whatif::ui {

struct Offer {
    QString text;
    std::function<void()> act;
};

// The first choice is the default, and Cancel is added. The texts are plain.
void ask(QWidget* parent, const QString& question, const QString& detail, const std::vector<Offer>& choices);

void chooseFiles(QWidget* parent, const QString& title, const QString& filters,
                 std::function<void(QStringList)> chosen);
void chooseFolder(QWidget* parent, const QString& title, std::function<void(QStringList)> chosen);
// A name without a suffix gets that of the chosen filter.
void chooseFileToSave(QWidget* parent, const QString& title, const QString& filters, const QString& suggestion,
                      std::function<void(QString)> chosen);

} // namespace whatif::ui
