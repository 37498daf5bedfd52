#include "support/registry.h"

#include <QFileInfo>
#include <QTest>

#include <map>

namespace whatif::testing {
namespace {

std::map<QString, TestFactory>& factories() {
    static std::map<QString, TestFactory> byFile;
    return byFile;
}

} // namespace

bool registerTestFile(const char* path, TestFactory factory) {
    return factories().emplace(QFileInfo(QString::fromUtf8(path)).baseName(), factory).second;
}

int runRegisteredTest(int argc, char** argv) {
    const auto found = factories().find(QString::fromUtf8(argc > 1 ? argv[1] : ""));
    if (found == factories().end()) {
        qWarning("Name one test:");
        for (const auto& [name, factory] : factories()) {
            qWarning("  %s", qPrintable(name));
        }
        return 2;
    }
    return QTest::qExec(found->second().get(), argc - 1, argv + 1);
}

} // namespace whatif::testing
