#include "formats/layouts/layout.h"

#include "formats/layouts/documents.h"

#include <QRegularExpression>

namespace whatif {
namespace {

struct CompiledLayout {
    explicit CompiledLayout(Layout described)
        : layout(std::move(described)), signature(QStringLiteral("(?<![^/])(?:%1)\\z").arg(layout.signature)) {
        for (const FileRule& rule : layout.rules) {
            rules.emplace_back(QRegularExpression::anchoredPattern(rule.pattern));
        }
    }

    Layout layout;
    QRegularExpression signature;
    std::vector<QRegularExpression> rules;
};

const std::vector<CompiledLayout>& layouts() {
    static const std::vector<CompiledLayout> all{
        CompiledLayout(supportBundleLayout()),
        CompiledLayout(mustGatherLayout()),
        CompiledLayout(sonobuoyLayout()),
        CompiledLayout(clusterInfoLayout()),
    };
    return all;
}

DumpFinder::Role roleBelowRoot(const CompiledLayout& compiled, const QString& path, Dump& dump) {
    for (std::size_t index = 0; index < compiled.rules.size(); ++index) {
        const QRegularExpressionMatch match = compiled.rules[index].match(path);
        if (!match.hasMatch()) {
            continue;
        }
        const FileRule& rule = compiled.layout.rules[index];
        const auto captured = [&](QStringView name) { return match.captured(name).toStdString(); };
        DumpFinder::Role role{rule.use, rule.kind, Symbol(captured(u"ns")), &compiled.layout, &rule, &dump};
        if (match.hasCaptured(u"kind")) {
            role.kind = kindSpelled(captured(u"kind"), captured(u"group"));
            role.use = role.kind.empty() ? FileRule::Use::Ignored : role.use;
        }
        return role;
    }
    return {};
}

} // namespace

void DumpFinder::notice(const std::string& path) {
    const QString text = QString::fromStdString(path);
    for (std::size_t index = 0; index < layouts().size(); ++index) {
        if (const QRegularExpressionMatch match = layouts()[index].signature.match(text); match.hasMatch()) {
            m_dumps.try_emplace({text.left(match.capturedStart()).toStdString(), index});
        }
    }
}

// The innermost dump decides: a support bundle may hold another tool's dump.
DumpFinder::Role DumpFinder::roleOf(const std::string& path) {
    for (std::size_t length = path.size(); length-- > 0;) {
        if (length > 0 && path[length - 1] != '/') {
            continue;
        }
        const std::string root = path.substr(0, length);
        for (auto each = m_dumps.lower_bound({root, 0}); each != m_dumps.end() && each->first.first == root; ++each) {
            const Role role =
                roleBelowRoot(layouts()[each->first.second], QString::fromStdString(path.substr(length)), each->second);
            if (role.layout != nullptr) {
                return role;
            }
        }
    }
    return {};
}

void DumpFinder::conclude(Ledger& ledger) const {
    for (const auto& [key, dump] : m_dumps) {
        if (const auto concludeOne = layouts()[key.second].layout.conclude) {
            concludeOne(dump, ledger);
        }
    }
}

} // namespace whatif
