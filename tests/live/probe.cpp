// Shows the tests what core/live gives, as one line of JSON for each answer.
//
//     live_probe read|watch|follow|contexts|resources|environment [OPTION=VALUE]...
//     live_probe proxy url=URL
//
// A watch answers once when it has started, and again for each line of standard input.
// Following does the same, but builds a baseline as the window would, and answers with what that took.
// With cancel=1, a line of standard input cancels the first listing.

#include "live/live_cluster.h"
#include "live/proxy.h"
#include "live/resources.h"
#include "scenario/baseline.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <iostream>
#include <thread>

namespace {

using namespace whatif;
using ProbeOptions = std::map<std::string, std::string>;

QString text(std::string_view view) {
    return QString::fromUtf8(view.data(), std::ssize(view));
}

template <class Range, class Convert>
QJsonArray arrayOf(const Range& items, const Convert& convert) {
    QJsonArray array;
    for (const auto& item : items) {
        array.append(convert(item));
    }
    return array;
}

void print(const QJsonObject& answer) {
    std::cout << QJsonDocument(answer).toJson(QJsonDocument::Compact).toStdString() << std::endl;
}

QJsonObject describeError(const std::string& message) {
    return {{"error", text(message)}};
}

QJsonObject describeObject(const LoadedObject& loaded) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(jsonOf(loaded.object))).object();
}

QJsonObject describeInput(const Input& input) {
    std::set<ShapePtr> shapes;
    for (const LoadedObject& loaded : input.objects) {
        if (const auto* pod = std::get_if<Pod>(&loaded.object)) {
            shapes.insert(pod->shape);
        }
    }
    QJsonObject denied;
    for (const DeniedKind& kind : input.origin.denied) {
        denied[text(kind.kind)] = QJsonObject{{"reason", text(kind.reason)}, {"in", arrayOf(kind.readOnlyIn, text)}};
    }
    return {{"objects", arrayOf(input.objects, describeObject)},
            {"shapes", static_cast<int>(shapes.size())},
            {"events", arrayOf(input.events, [](const PodEvent& event) { return text(event.message); })},
            {"listed", arrayOf(input.listedKinds, text)},
            {"denied", denied},
            {"gaps", arrayOf(input.origin.gaps, text)},
            {"warnings", arrayOf(input.warnings, text)},
            {"allNamespaces", input.origin.allNamespaces},
            {"cluster", text(input.origin.cluster)},
            {"minor", input.origin.minorVersion.value_or(0)}};
}

LiveTarget targetOf(ProbeOptions& options) {
    LiveTarget target{.kubeconfig = options["kubeconfig"],
                      .context = options["context"],
                      .ns = options["ns"],
                      .onPluginOutput = [](std::string_view said) { std::cerr << said; }};
    for (const auto& [name, delay] : {std::pair{"silence", &target.timing.silence},
                                      {"poll", &target.timing.poll},
                                      {"retry", &target.timing.firstRetry}}) {
        if (options.contains(name)) {
            *delay = std::chrono::milliseconds(std::stoi(options[name]));
        }
    }
    return target;
}

void read(ProbeOptions& options) {
    const auto cancel = std::make_shared<std::atomic<bool>>();
    std::jthread canceller;
    if (options.contains("cancel")) {
        canceller = std::jthread([&] { *cancel = std::cin.get() == '\n'; });
    }
    qint64 mostDone = 0;
    const auto listener = [&](std::string_view, qint64 done, qint64) { mostDone = std::max(mostDone, done); };
    const LiveTarget target = targetOf(options);
    const std::string ns = defaultNamespace(target);
    const auto input = readCluster(target, {cancel, listener});
    QJsonObject answer = input ? describeInput(*input) : describeError(input.error());
    answer["progress"] = mostDone;
    answer["ns"] = text(ns);
    print(answer);
}

QJsonObject describeBaseline(const ClusterWatch& cluster) {
    const auto started = std::chrono::steady_clock::now();
    const Baseline baseline = buildBaseline(cluster.current());
    return {{"baselineSeconds", std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count()},
            {"pid", QCoreApplication::applicationPid()}};
}

void watch(ProbeOptions& options, bool buildsBaselines) {
    const auto started = ClusterWatch::start(targetOf(options));
    if (!started) {
        print(describeError(started.error()));
        return;
    }
    std::string line;
    do {
        const ClusterWatch::Status status = (*started)->status();
        QJsonObject answer = buildsBaselines ? describeBaseline(**started) : describeInput((*started)->current());
        answer["revision"] = static_cast<qint64>(status.revision);
        answer["connected"] = status.connected;
        answer["problem"] = text(status.problem);
        print(answer);
    } while (std::getline(std::cin, line));
}

QJsonObject describeContext(const ContextInfo& context) {
    return {{"name", text(context.name)},
            {"server", text(context.server)},
            {"ns", text(context.ns)},
            {"current", context.current}};
}

QJsonObject describeResource(const live::Resource& resource) {
    return {{"kind", text(resource.kind)},
            {"plural", text(resource.plural)},
            {"versions", arrayOf(resource.apiVersions, text)}};
}

} // namespace

int main(int argc, char** argv) {
    const std::string mode = argc > 1 ? argv[1] : "";
    ProbeOptions options;
    for (int index = 2; index < argc; ++index) {
        const std::string word = argv[index];
        options[word.substr(0, word.find('='))] = word.substr(word.find('=') + 1);
    }
    if (mode == "read") {
        read(options);
    } else if (mode == "watch" || mode == "follow") {
        watch(options, mode == "follow");
    } else if (mode == "contexts") {
        const auto contexts = listContexts(options["kubeconfig"]);
        print(contexts ? QJsonObject{{"contexts", arrayOf(*contexts, describeContext)}}
                       : describeError(contexts.error()));
    } else if (mode == "resources") {
        print({{"resources", arrayOf(live::allResources(), describeResource)}});
    } else if (mode == "environment") {
        adoptLoginEnvironment();
        print({{"PATH", qEnvironmentVariable("PATH")},
               {"KUBECONFIG", qEnvironmentVariable("KUBECONFIG")},
               {"AWS_PROFILE", qEnvironmentVariable("AWS_PROFILE")}});
    } else if (mode == "proxy") {
        print({{"proxy", text(live::proxyFromEnvironment(options["url"]))}});
    } else {
        return 2;
    }
}
