#include "analyses/sheets.h"

#include "style/plain_text.h"

namespace whatif::ui {

void SheetModel::show(std::shared_ptr<const Sheet> sheet) {
    beginResetModel();
    m_sheet = std::move(sheet);
    endResetModel();
}

const Sheet::Line* SheetModel::lineAt(int row) const {
    return row >= 0 && row < rowCount() ? &m_sheet->lines[static_cast<std::size_t>(row)] : nullptr;
}

int SheetModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !m_sheet ? 0 : static_cast<int>(m_sheet->lines.size());
}

int SheetModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || !m_sheet ? 0 : static_cast<int>(m_sheet->columns.size());
}

QVariant SheetModel::data(const QModelIndex& index, int role) const {
    const Sheet::Line* line = lineAt(index.row());
    if (line == nullptr || index.column() >= std::ssize(line->entries)) {
        return {};
    }
    const Sheet::Entry& entry = line->entries[static_cast<std::size_t>(index.column())];
    switch (role) {
    case Qt::DisplayRole:
        return entry.text;
    case Qt::ToolTipRole:
        return plainToolTip(entry.text);
    case Qt::ForegroundRole:
        return theme().ink(entry.tone);
    default:
        return {};
    }
}

QVariant SheetModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || !m_sheet) {
        return {};
    }
    if (role == Qt::ToolTipRole && !m_sheet->columnHints.value(section).isEmpty()) {
        return plainToolTip(m_sheet->columnHints[section]);
    }
    return role == Qt::DisplayRole ? QVariant(m_sheet->columns.value(section)) : QVariant();
}

} // namespace whatif::ui
