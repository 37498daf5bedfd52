#include "live/kubeconfig.h"

#include "live/config_entries.h"
#include "live/proxy.h"
#include "model/label_syntax.h"
#include "model/language.h"
#include "model/text.h"

#include <QDir>

#include <algorithm>
#include <filesystem>

namespace whatif::live {
namespace {

using Entries = std::map<std::string, ConfigNode>;

constexpr std::string_view orFiles = sayLater("or read files with --from");

// Several files as one: the first to define a name supplies that whole entry.
struct Kubeconfig {
    std::vector<std::string> sought;
    std::vector<std::string> found;
    Entries clusters;
    Entries users;
    Entries contexts;
    std::optional<ConfigNode> currentContext;
};

std::vector<std::string> defaultPaths() {
    const std::string listed = qgetenv("KUBECONFIG").toStdString();
    if (listed.empty()) {
        return {QDir::home().filePath(".kube/config").toStdString()};
    }
    std::vector<std::string> paths = split(listed, QDir::listSeparator().toLatin1());
    std::erase(paths, "");
    return paths;
}

void addEntries(const ConfigNode& list, std::string_view member, void (*checkTypes)(const ConfigNode&),
                Entries& merged) {
    std::set<std::string> names;
    for (const ConfigNode& item : list.items()) {
        const std::string name = item["name"].text();
        if (!names.insert(name).second) {
            item["name"].fail(say("this file already has a {} named \"{}\"", member, name));
        }
        checkTypes(item[member]);
        merged.try_emplace(name, item[member]);
    }
}

void addFile(const std::string& path, Kubeconfig& config) {
    const ConfigNode file = ConfigNode::load(path);
    for (const auto& [field, wanted] : {std::pair{"kind", "Config"}, {"apiVersion", "v1"}}) {
        if (!file[field].text().empty() && file[field].text() != wanted) {
            file[field].fail(say("a kubeconfig has {}, not {}; a dump or a manifest is read with --from", wanted,
                                 file[field].text()));
        }
    }
    addEntries(file["clusters"], "cluster", checkClusterTypes, config.clusters);
    addEntries(file["users"], "user", checkUserTypes, config.users);
    addEntries(file["contexts"], "context", checkContextTypes, config.contexts);
    if (!file["current-context"].text().empty() && !config.currentContext) {
        config.currentContext = file["current-context"];
    }
    config.found.push_back(path);
}

Kubeconfig loadKubeconfig(const std::string& given) {
    Kubeconfig config{.sought = given.empty() ? defaultPaths() : std::vector{given}};
    for (const std::string& path : config.sought) {
        std::error_code ignored;
        if (!given.empty() || std::filesystem::status(path, ignored).type() != std::filesystem::file_type::not_found) {
            addFile(path, config);
        }
    }
    return config;
}

std::string describeAbsence(std::string_view what, const std::string& name, const Entries& entries) {
    constexpr std::size_t mostNamed = 8;
    std::vector<std::string> names;
    for (const auto& [each, entry] : entries) {
        names.push_back(each);
    }
    const std::string others = names.empty() ? "none" : listSome(names, mostNamed);
    return name.empty() ? say("no {} is chosen (the kubeconfig has {})", what, others)
                        : say("there is no {} \"{}\" (the kubeconfig has {})", what, name, others);
}

const Entries::value_type& chooseContext(const Kubeconfig& config, const std::string& given) {
    if (config.found.empty()) {
        throw ConfigError{say("there is no kubeconfig at {}: name one with --kubeconfig, {}",
                              config.sought.empty() ? "KUBECONFIG" : join(config.sought, say(" or ")),
                              translated(orFiles))};
    }
    const bool current = given.empty() && config.currentContext;
    const std::string name = current ? config.currentContext->text() : given;
    const auto found = config.contexts.find(name);
    if (name.empty() || found == config.contexts.end()) {
        throw ConfigError{say("{}: {}: choose one with --context, {}",
                              current ? config.currentContext->where() : join(config.found, ", "),
                              describeAbsence("context", name, config.contexts), translated(orFiles))};
    }
    return *found;
}

const ConfigNode& entryNamedBy(const ConfigNode& context, std::string_view what, const Entries& entries) {
    const auto found = entries.find(context[what].text());
    if (found == entries.end()) {
        context[what].fail(describeAbsence(what, context[what].text(), entries));
    }
    return found->second;
}

std::string chooseNamespace(const ConfigNode& context, const std::string& given) {
    const std::string own = context["namespace"].text();
    if (!given.empty()) {
        return given;
    }
    return own.empty() ? "default" : own;
}

Access accessOf(const Kubeconfig& config, const LiveTarget& target) {
    const auto& [name, context] = chooseContext(config, target.context);
    const ConfigNode& cluster = entryNamedBy(context, "cluster", config.clusters);
    Access access{.context = name, .ns = chooseNamespace(context, target.ns), .endpoint = readEndpoint(cluster)};
    // It becomes a part of URLs, where a slash or two dots would lead to another resource.
    if (!dnsLabelProblem(access.ns).empty()) {
        const std::string cause = say("\"{}\" is not a valid name for a namespace", access.ns);
        if (target.ns.empty()) {
            context["namespace"].fail(cause);
        }
        throw ConfigError{cause};
    }
    const std::string userName = context["user"].text();
    if (config.users.contains(userName) || (!userName.empty() && access.endpoint.url.starts_with("https:"))) {
        const ConfigNode& user = entryNamedBy(context, "user", config.users);
        access.login = readLogin(user, cluster, access.endpoint);
        access.login.user = userName;
        access.impersonation = readImpersonation(user);
    }
    return access;
}

std::vector<ContextInfo> contextsOf(const Kubeconfig& config) {
    std::vector<ContextInfo> contexts;
    for (const auto& [name, context] : config.contexts) {
        const auto cluster = config.clusters.find(context["cluster"].text());
        const std::string server = cluster == config.clusters.end() ? "" : cluster->second["server"].text();
        contexts.push_back({.name = name,
                            .server = server.find('@') == std::string::npos ? server : withoutSecrets(server),
                            .ns = context["namespace"].text(),
                            .current = config.currentContext && config.currentContext->text() == name});
    }
    return contexts;
}

template <class Read>
Result<std::invoke_result_t<Read, const Kubeconfig&>> fromKubeconfig(const std::string& path, const Read& read) {
    try {
        return read(loadKubeconfig(path));
    } catch (const ConfigError& error) {
        return tl::unexpected(error.message);
    }
}

} // namespace

Result<Access> resolveAccess(const LiveTarget& target) {
    return fromKubeconfig(target.kubeconfig, [&](const Kubeconfig& config) { return accessOf(config, target); });
}

} // namespace whatif::live

namespace whatif {

Result<std::vector<ContextInfo>> listContexts(const std::string& kubeconfig) {
    return live::fromKubeconfig(kubeconfig, live::contextsOf);
}

std::string defaultNamespace(const LiveTarget& target) {
    const auto choose = [&](const live::Kubeconfig& config) {
        return live::chooseNamespace(live::chooseContext(config, target.context).second, target.ns);
    };
    return live::fromKubeconfig(target.kubeconfig, choose).value_or(target.ns.empty() ? "default" : target.ns);
}

} // namespace whatif
