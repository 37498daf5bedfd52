#include "live/config_entries.h"

#include "formats/text_file.h"
#include "live/credentials.h"
#include "live/proxy.h"
#include "model/language.h"

#include <QUrl>

namespace whatif::live {
namespace {

using Names = std::initializer_list<std::string_view>;

constexpr std::string_view execV1 = "client.authentication.k8s.io/v1";
constexpr std::string_view execV1beta1 = "client.authentication.k8s.io/v1beta1";

template <class Read>
void checkEach(const ConfigNode& node, Names names, Read read) {
    for (const std::string_view name : names) {
        std::invoke(read, node[name]);
    }
}

std::string toBase64(const std::string& bytes) {
    return QByteArray::fromStdString(bytes).toBase64().toStdString();
}

// From the file that NAME names, or from NAME-data.
std::string readPem(const ConfigNode& entry, const std::string& name) {
    const ConfigNode file = entry[name];
    const ConfigNode data = entry[name + "-data"];
    if (file.text().empty()) {
        return data.base64();
    }
    if (!data.text().empty()) {
        data.fail(say("{} is also set: keep one of the two", name));
    }
    const auto pem = readTextFile(file.path());
    if (!pem) {
        file.fail(pem.error() + (file.text().starts_with('~') ? say(" (a kubeconfig does not expand ~)") : ""));
    }
    return *pem;
}

std::string headerValue(const ConfigNode& node) {
    std::string value = node.text();
    if (!fitsInHeader(value)) {
        node.fail(say("it holds a line break"));
    }
    return value;
}

QUrl readServer(const ConfigNode& server) {
    const QString written = QString::fromStdString(server.text());
    if (written.isEmpty()) {
        server.fail(say("the cluster has no address"));
    }
    const QUrl url(written.contains("://") ? written : "http://" + written, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "https" && url.scheme() != "http")) {
        server.fail(say("expected a URL such as https://example.com:6443"));
    }
    return url.adjusted(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment | QUrl::StripTrailingSlash);
}

std::string readProxy(const ConfigNode& proxy) {
    const QUrl url(QString::fromStdString(proxy.text()));
    if (url.host().isEmpty() || !QStringList{"http", "https", "socks5"}.contains(url.scheme())) {
        proxy.fail(say("expected a URL that starts with http://, https:// or socks5://"));
    }
    return proxy.text();
}

std::string describeCluster(const ConfigNode& cluster, const Endpoint& endpoint) {
    std::string json = R"({"server":)";
    appendQuoted(json, cluster["server"].text());
    for (const std::string_view name :
         {"tls-server-name", "insecure-skip-tls-verify", "proxy-url", "disable-compression"}) {
        json += cluster[name].present() ? fmt::format(R"(,"{}":{})", name, cluster[name].json()) : "";
    }
    if (!endpoint.authority.empty()) {
        json += fmt::format(R"(,"certificate-authority-data":"{}")", toBase64(endpoint.authority));
    }
    std::string config = "null";
    for (const ConfigNode& extension : cluster["extensions"].items()) {
        if (extension["name"].text() == "client.authentication.k8s.io/exec") {
            config = extension["extension"].json();
        }
    }
    return fmt::format(R"({},"config":{}}})", json, config);
}

ExecPlugin::Terminal readTerminalUse(const ConfigNode& exec) {
    const ConfigNode mode = exec["interactiveMode"];
    if (mode.text() == "IfAvailable" || (mode.text().empty() && exec["apiVersion"].text() != execV1)) {
        return ExecPlugin::Terminal::IfAvailable;
    }
    if (mode.text() != "Never" && mode.text() != "Always") {
        mode.fail(say("it must be set to Never, IfAvailable or Always"));
    }
    return mode.text() == "Never" ? ExecPlugin::Terminal::Never : ExecPlugin::Terminal::Always;
}

ExecPlugin readPlugin(const ConfigNode& exec) {
    const ConfigNode command = exec["command"];
    ExecPlugin plugin{.apiVersion = exec["apiVersion"].text(),
                      .command = command.text().find('/') == std::string::npos ? command.text() : command.path(),
                      .args = exec["args"].texts(),
                      .installHint = exec["installHint"].text(),
                      .terminal = readTerminalUse(exec)};
    if (plugin.command.empty()) {
        command.fail(say("the credential plugin has no command"));
    }
    if (plugin.apiVersion != execV1 && plugin.apiVersion != execV1beta1) {
        exec["apiVersion"].fail(say("\"{}\" is not supported: update the plugin and have it write the "
                                    "kubeconfig again, with {} or v1beta1",
                                    plugin.apiVersion, execV1));
    }
    for (const ConfigNode& variable : exec["env"].items()) {
        if (variable["name"].text().empty()) {
            variable.fail(say("the variable has no name"));
        }
        plugin.env.emplace_back(variable["name"].text(), variable["value"].text());
    }
    return plugin;
}

// Renewing the token takes a POST and a write to the kubeconfig, so that is left to kubectl.
std::string readProviderToken(const ConfigNode& provider) {
    const std::string name = provider["name"].text();
    if (name == "gcp" || name == "azure") {
        provider.fail(say("the {} provider has been removed from Kubernetes: use the credential plugin {}", name,
                          name == "gcp" ? "gke-gcloud-auth-plugin" : "kubelogin"));
    }
    if (name != "oidc") {
        provider.fail(say("there is no provider named \"{}\"", name));
    }
    std::string token = headerValue(provider["config"]["id-token"]);
    if (token.empty()) {
        provider.fail(say("it holds no id-token yet: run any kubectl command to get one"));
    }
    return token;
}

Credential readFixedCredential(const ConfigNode& user) {
    Credential fixed{.token = headerValue(user["token"]), .certificate = readPem(user, "client-certificate")};
    if (!fixed.certificate.empty()) {
        fixed.key = readPem(user, "client-key");
        if (fixed.key.empty()) {
            user.fail(say("the client certificate has no client-key or client-key-data"));
        }
    }
    if (!user["username"].text().empty() || !user["password"].text().empty()) {
        if (!fixed.token.empty() || !user["tokenFile"].text().empty()) {
            user.fail(say("it has both a token and a username or password: keep one of the two"));
        }
        fixed.basic = toBase64(user["username"].text() + ":" + user["password"].text());
    }
    return fixed;
}

} // namespace

void checkClusterTypes(const ConfigNode& cluster) {
    checkEach(cluster, {"server", "tls-server-name", "certificate-authority", "proxy-url"}, &ConfigNode::text);
    checkEach(cluster, {"insecure-skip-tls-verify", "disable-compression"}, &ConfigNode::flag);
    checkEach(cluster, {"certificate-authority-data"}, &ConfigNode::base64);
}

void checkUserTypes(const ConfigNode& user) {
    checkEach(user, {"client-certificate", "client-key", "token", "tokenFile", "username", "password", "as", "as-uid"},
              &ConfigNode::text);
    checkEach(user, {"client-certificate-data", "client-key-data"}, &ConfigNode::base64);
    checkEach(user, {"as-groups"}, &ConfigNode::texts);
    const ConfigNode exec = user["exec"];
    checkEach(exec, {"command", "apiVersion", "installHint", "interactiveMode"}, &ConfigNode::text);
    checkEach(exec, {"args"}, &ConfigNode::texts);
    checkEach(exec, {"provideClusterInfo"}, &ConfigNode::flag);
    for (const ConfigNode& variable : exec["env"].items()) {
        checkEach(variable, {"name", "value"}, &ConfigNode::text);
    }
}

void checkContextTypes(const ConfigNode& context) {
    checkEach(context, {"cluster", "user", "namespace"}, &ConfigNode::text);
}

Endpoint readEndpoint(const ConfigNode& cluster) {
    const QUrl server = readServer(cluster["server"]);
    const ConfigNode proxy = cluster["proxy-url"];
    Endpoint endpoint{.url = server.toEncoded().toStdString(),
                      .authority = readPem(cluster, "certificate-authority"),
                      .insecure = cluster["insecure-skip-tls-verify"].flag(),
                      .compress = !cluster["disable-compression"].flag()};
    endpoint.proxy = proxy.text().empty() ? proxyFromEnvironment(endpoint.url) : readProxy(proxy);
    if (server.scheme() != "https") {
        return endpoint;
    }
    if (endpoint.insecure && !endpoint.authority.empty()) {
        cluster["insecure-skip-tls-verify"].fail(say("a certificate authority is also set: keep one of the two"));
    }
    endpoint.tlsServerName = cluster["tls-server-name"].text();
    QUrl named;
    named.setHost(QString::fromStdString(endpoint.tlsServerName));
    if (named.host().isEmpty() != endpoint.tlsServerName.empty()) {
        cluster["tls-server-name"].fail(say("expected a host name"));
    }
    return endpoint;
}

Login readLogin(const ConfigNode& user, const ConfigNode& cluster, const Endpoint& endpoint) {
    const ConfigNode exec = user["exec"];
    const ConfigNode provider = user["auth-provider"];
    if (exec.present() && provider.present()) {
        provider.fail(say("exec is also set: keep one of the two"));
    }
    Login login{.fixed = readFixedCredential(user), .tokenFile = user["tokenFile"].path()};
    auto plugin = exec.present() ? std::optional(readPlugin(exec)) : std::nullopt;
    if (!endpoint.url.starts_with("https:")) {
        return {}; // credentials never travel unencrypted
    }
    if (!login.tokenFile.empty() && login.fixed.token.empty()) {
        if (const auto token = readTokenFile(login.tokenFile); !token) {
            user["tokenFile"].fail(token.error());
        }
    }
    const bool hasToken = !login.fixed.token.empty() || !login.tokenFile.empty() || !login.fixed.basic.empty();
    if (provider.present() && !hasToken) {
        login.fixed.token = readProviderToken(provider);
        login.oidc = true;
    }
    if (plugin && !hasToken && login.fixed.certificate.empty()) {
        plugin->clusterInfo = exec["provideClusterInfo"].flag() ? describeCluster(cluster, endpoint) : "";
        login.plugin = std::move(plugin);
    }
    return login;
}

std::vector<std::string> readImpersonation(const ConfigNode& user) {
    std::vector<std::string> headers;
    const auto add = [&](std::string_view name, const ConfigNode& value) {
        if (!value.text().empty()) {
            headers.push_back(fmt::format("Impersonate-{}: {}", name, headerValue(value)));
        }
    };
    add("User", user["as"]);
    add("Uid", user["as-uid"]);
    for (const ConfigNode& group : user["as-groups"].items()) {
        add("Group", group);
    }
    for (const std::string& key : user["as-user-extra"].keys()) {
        for (const ConfigNode& value : user["as-user-extra"][key].items()) {
            add("Extra-" + QByteArray::fromStdString(key).toPercentEncoding().toStdString(), value);
        }
    }
    if (!headers.empty() && user["as"].text().empty()) {
        user.fail(say("as-uid, as-groups and as-user-extra need a user in \"as\""));
    }
    return headers;
}

} // namespace whatif::live
