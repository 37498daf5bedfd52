#pragma once

#include "model/symbol.h"

#include <QCoreApplication>
#include <QString>

class QLabel;

// Qt guesses at markup in labels, tooltips and menus. Text from a cluster or a user reaches them through these.
namespace whatif::ui {

// tr() for code outside a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(whatif::ui::Tr)
};

// On one line, with control characters and bidirectional overrides spelt out.
QString shown(std::string_view text);
QString shown(Symbol text);
// The same, but line breaks stay.
QString shownLines(std::string_view text);

QString plainToolTip(const QString& text);
QString plainMenuText(QString text);
// "&File" as File, and "文件(&F)" as 文件.
QString withoutMnemonic(QString text);
// `role` names its look in the style sheet.
QLabel* plainLabel(const QString& text = {}, const char* role = "");
// Plain text that wraps, and never widens its panel.
QLabel* wrappedLabel(const QString& text = {}, const char* role = "");

// `many` holds %1. Qt's own %n needs a translation to read well, even in English.
QString countOf(qint64 count, const QString& one, const QString& many);
QString podCount(qint64 count);
QString nodeCount(qint64 count);
// The parts that are not empty, with dots between them.
QString dotted(QStringList parts);

} // namespace whatif::ui
