#include "live/exec_plugin.h"

#include "formats/json.h"
#include "formats/limits.h"
#include "formats/single_value.h"
#include "model/language.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QStandardPaths>

namespace whatif::live {
namespace {

constexpr std::chrono::minutes longestRun{10}; // someone may be logging in through a browser
constexpr qsizetype longestOutput = limits::mebibyte;
constexpr qsizetype quotedComplaint = 2000;

std::string oneLine(const QByteArray& text) {
    return QString::fromUtf8(text).simplified().toStdString();
}

std::string describeMissingPlugin(const ExecPlugin& plugin) {
    std::string text = say("was not found, or is not executable");
    if (plugin.command.find('/') == std::string::npos) {
        text = say("is not on PATH ({}): install it, or write its full path in the kubeconfig",
                   qgetenv("PATH").toStdString());
    }
    if (qEnvironmentVariableIsSet("FLATPAK_ID")) {
        text += say(". A Flatpak cannot see the programs of its host");
    }
    return plugin.installHint.empty() ? text : text + ". " + oneLine(QByteArray::fromStdString(plugin.installHint));
}

QProcessEnvironment environmentFor(const ExecPlugin& plugin, bool interactive) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : plugin.env) {
        environment.insert(QString::fromStdString(name), QString::fromStdString(value));
    }
    const std::string info =
        fmt::format(R"({{"kind":"ExecCredential","apiVersion":"{}","spec":{{{}"interactive":{}}}}})", plugin.apiVersion,
                    plugin.clusterInfo.empty() ? "" : fmt::format(R"("cluster":{},)", plugin.clusterInfo), interactive);
    environment.insert("KUBERNETES_EXEC_INFO", QString::fromStdString(info));
    return environment;
}

// The plugin's stdout, once it has succeeded.
Result<std::string> awaitOutput(QProcess& process, const LiveTarget& target, const std::stop_token& stop) {
    const QDeadlineTimer deadline(longestRun);
    QByteArray complaint;
    const auto withComplaint = [&](const std::string& what) {
        return failure("{}{}{}", what, complaint.trimmed().isEmpty() ? "" : ": ", oneLine(complaint));
    };
    while (process.state() != QProcess::NotRunning) {
        process.waitForFinished(20);
        const QByteArray said = process.readAllStandardError();
        complaint = (complaint + said).right(quotedComplaint);
        if (!said.isEmpty() && target.onPluginOutput) {
            target.onPluginOutput(said.toStdString());
        }
        const bool tooMuch = process.bytesAvailable() > longestOutput;
        if (stop.stop_requested() || deadline.hasExpired() || tooMuch) {
            process.kill();
            process.waitForFinished();
            return withComplaint(tooMuch ? say("wrote more than 1 MiB")
                                         : say("did not finish in {} minutes", longestRun.count()));
        }
    }
    if (process.exitStatus() != QProcess::NormalExit) {
        return withComplaint(say("was ended by a signal"));
    }
    if (process.exitCode() != 0) {
        return withComplaint(say("failed with exit code {}", process.exitCode()));
    }
    return process.readAllStandardOutput().toStdString();
}

Result<std::string> execute(const ExecPlugin& plugin, const LiveTarget& target, const std::stop_token& stop) {
    if (plugin.terminal == ExecPlugin::Terminal::Always && !target.interactive) {
        return failure("needs a terminal (interactiveMode is Always), and there is none");
    }
    const QString program = QStandardPaths::findExecutable(QString::fromStdString(plugin.command));
    if (program.isEmpty()) {
        return tl::unexpected(describeMissingPlugin(plugin));
    }
    const bool interactive = target.interactive && plugin.terminal != ExecPlugin::Terminal::Never;
    QStringList arguments;
    for (const std::string& argument : plugin.args) {
        arguments.append(QString::fromStdString(argument));
    }
    QProcess process;
    process.setProcessEnvironment(environmentFor(plugin, interactive));
    if (interactive) {
        process.setInputChannelMode(QProcess::ForwardedInputChannel);
    } else {
        process.setStandardInputFile(QProcess::nullDevice());
    }
    process.start(program, arguments);
    if (!process.waitForStarted()) {
        return failure("could not be started: {}", process.errorString().toStdString());
    }
    return awaitOutput(process, target, stop);
}

Result<IssuedCredential> readCredential(const std::string& output, const ExecPlugin& plugin) {
    JsonDocument document;
    const JsonValue* answer = parseSingleValue(output, document).value_or(nullptr);
    if (answer == nullptr || (*answer)["kind"].text != "ExecCredential") {
        return failure("did not print an ExecCredential, or printed something else with it");
    }
    if ((*answer)["apiVersion"].text != plugin.apiVersion) {
        return failure("answered as \"{}\", and the kubeconfig says {}", (*answer)["apiVersion"].text,
                       plugin.apiVersion);
    }
    const JsonValue& status = (*answer)["status"];
    IssuedCredential issued{{.token = std::string(status["token"].text),
                             .certificate = std::string(status["clientCertificateData"].text),
                             .key = std::string(status["clientKeyData"].text)},
                            parseTimestamp(status["expirationTimestamp"].text)};
    if (issued.credential.certificate.empty() != issued.credential.key.empty()) {
        return failure("gave only one of a certificate and its key");
    }
    if (issued.credential == Credential{}) {
        return failure("gave neither a token nor a certificate");
    }
    if (!fitsInHeader(issued.credential.token)) {
        return failure("gave a token with a line break in it");
    }
    if (status["expirationTimestamp"].present() && !issued.expires) {
        return failure("gave an expirationTimestamp that is not a time such as 2026-01-31T08:00:00Z");
    }
    return issued;
}

} // namespace

Result<IssuedCredential> runPlugin(const ExecPlugin& plugin, const LiveTarget& target, const std::stop_token& stop) {
    return execute(plugin, target, stop)
        .and_then([&](const std::string& output) { return readCredential(output, plugin); })
        .map_error([&](const std::string& cause) { return say("the credential plugin {} {}", plugin.command, cause); });
}

} // namespace whatif::live
