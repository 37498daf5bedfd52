#include "live/live_cluster.h"

#include <QFile>
#include <QProcess>

namespace whatif {

void adoptLoginEnvironment() {
    if (qEnvironmentVariableIsEmpty("SHELL") || QFile("/dev/tty").open(QIODevice::ReadOnly)) {
        return;
    }
    // Start-up files may print anything before the marker. Without -i, .zshrc and .bashrc would be skipped.
    const QByteArray marker = "kubewhatif-environment";
    QProcess shell;
    shell.setStandardInputFile(QProcess::nullDevice());
    shell.setStandardErrorFile(QProcess::nullDevice());
    shell.start(qEnvironmentVariable("SHELL"), {"-l", "-i", "-c", "printf " + marker + "; /usr/bin/env -0"});
    if (!shell.waitForFinished(5000)) {
        shell.kill();
        shell.waitForFinished();
        return;
    }
    const QByteArray output = shell.readAllStandardOutput();
    const qsizetype start = output.indexOf(marker);
    if (start < 0) {
        return;
    }
    QByteArrayList variables = output.mid(start + marker.size()).split('\0');
    variables.removeLast(); // what the shell printed as it left
    for (const QByteArray& variable : variables) {
        const QByteArray name = variable.left(variable.indexOf('='));
        const QByteArray value = variable.mid(name.size() + 1);
        if (name == "PATH" || !qEnvironmentVariableIsSet(name.constData())) {
            qputenv(name.constData(), value);
        }
    }
}

} // namespace whatif
