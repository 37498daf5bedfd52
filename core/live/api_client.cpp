#include "live/api_client.h"

#include "formats/json.h"
#include "formats/json_text.h"
#include "live/kubeconfig.h"
#include "live/proxy.h"
#include "model/language.h"
#include "model/text.h"

#include <QString>

#include <charconv>

namespace whatif::live {
namespace {

using Cause = Fault::Cause;

constexpr int mostWaits = 10;
constexpr int mostInterruptions = 2;

Cause causeOf(long status) {
    static const std::map<long, Cause> causes{{401, Cause::Unauthorized},
                                              {403, Cause::Forbidden},
                                              {404, Cause::NotServed},
                                              {405, Cause::NotServed},
                                              {410, Cause::Expired}};
    const auto found = causes.find(status);
    return found == causes.end() ? Cause::Failed : found->second;
}

bool asksToWait(const HttpReply& reply) {
    return reply.status == 429 || (reply.status >= 500 && reply.retryAfter);
}

// 34 for "34", and for the "34+" of hosted clusters.
std::optional<int> leadingNumber(std::string_view text) {
    int number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number > 0 ? std::optional(number) : std::nullopt;
}

} // namespace

Answer<Connection> prepareConnection(const LiveTarget& target, const std::shared_ptr<Credentials>& earlier) {
    auto access = resolveAccess(target);
    if (!access) {
        return faultOf(Cause::Unreachable, access.error());
    }
    const bool sameLogin = earlier && earlier->login() == access->login;
    auto credentials = sameLogin ? earlier : std::make_shared<Credentials>(access->login, target);
    credentials->forgetFailure();
    return Connection{std::move(*access), std::move(credentials), target.timing};
}

ApiClient::ApiClient(const Connection& connection, std::stop_token stop)
    : m_connection(connection), m_stop(std::move(stop)),
      m_http(connection.access.endpoint, connection.access.impersonation) {}

Answer<std::string> ApiClient::get(const std::string& path, Delay silence) {
    return send({path, silence});
}

Answer<void> ApiClient::stream(const std::string& path, Delay lifetime, const BodyReader& reader) {
    return send({path, m_connection.timing.silence, reader, lifetime}).map([](const std::string&) {});
}

Answer<std::optional<int>> ApiClient::minorVersion() {
    const auto body = get("/version", m_connection.timing.silence);
    if (!body) {
        return body.error().isRefusal() ? Answer<std::optional<int>>(std::nullopt) : tl::unexpected(body.error());
    }
    JsonDocument document;
    const JsonValue* version = document.parse(*body);
    if (version == nullptr) {
        return tl::unexpected(unexpectedBody(*body));
    }
    const auto emulated = leadingNumber((*version)["emulationMinor"].text);
    return emulated ? emulated : leadingNumber((*version)["minor"].text);
}

Answer<std::string> ApiClient::send(const HttpRequest& request) {
    Backoff backoff(m_connection.timing);
    int waits = 0;
    int interruptions = 0;
    int rejections = 0;
    Delay delay{};
    while (pause(std::exchange(delay, {}), m_stop)) {
        auto credential = m_connection.credentials->current(m_stop);
        if (!credential) {
            return tl::unexpected(credential.error());
        }
        m_sent = std::move(*credential);
        auto reply = m_http.get(request, m_sent, m_stop);
        if (!reply) {
            if (reply.error().cause != Cause::Interrupted || ++interruptions > mostInterruptions) {
                return tl::unexpected(reply.error());
            }
            delay = backoff.next();
        } else if (reply->status == 200) {
            return std::move(reply->body);
        } else if (asksToWait(*reply) && ++waits <= mostWaits) {
            delay = reply->retryAfter.value_or(withJitter(m_connection.timing.firstRetry));
        } else if (reply->status != 401 || ++rejections > 1 || !m_connection.credentials->reject(m_sent)) {
            return tl::unexpected(describe(*reply));
        }
    }
    return cancelled();
}

Fault ApiClient::describe(const HttpReply& reply) const {
    std::string cause = describeBody(reply.body);
    if (reply.status == 401) {
        cause = m_connection.credentials->describeRejection();
    } else if (reply.status / 100 == 3) {
        cause = say("a redirect to {}, which is not followed", quote(withoutSecrets(reply.location)));
    }
    return {causeOf(reply.status), say("{} answered HTTP {}: {}", m_http.route(), reply.status, cause)};
}

Fault ApiClient::unexpectedBody(std::string_view body) const {
    // JSON is not quoted, since it may be an object with secrets in its environment.
    const bool likeJson = skipBlanks(body).starts_with('{');
    return {Cause::Failed, say("{} did not answer as a Kubernetes API server does: {}", m_http.route(),
                               likeJson ? say("its JSON is cut short, or of another kind") : describeBody(body))};
}

Fault ApiClient::faultIn(const JsonValue& status) const {
    return {causeOf(status["code"].integer),
            say("{} ended a watch: {}", m_http.route(), quote(status["message"].text))};
}

// An error page may echo the headers of the request.
std::string ApiClient::quote(std::string_view text) const {
    constexpr qsizetype longest = 400;
    QString quoted = QString::fromUtf8(text.data(), std::ssize(text));
    for (const std::string& secret : {m_sent.token, m_sent.basic}) {
        if (!secret.empty()) {
            quoted.replace(QString::fromStdString(secret), "(hidden)");
        }
    }
    return quoted.simplified().left(longest).toStdString();
}

std::string ApiClient::describeBody(std::string_view body) const {
    body = skipBlanks(body).substr(0, 65536);
    JsonDocument document;
    if (const JsonValue* status = document.parse(body); status != nullptr && !(*status)["message"].text.empty()) {
        return quote((*status)["message"].text);
    }
    if (!body.starts_with('<')) {
        return body.empty() ? say("it gave no reason") : quote(body);
    }
    constexpr std::string_view opening = "<title>";
    const std::size_t start = lowercase(body).find(opening);
    const std::string_view rest = start == std::string::npos ? "" : body.substr(start + opening.size());
    const std::string title = quote(rest.substr(0, rest.find('<')));
    return say("a web page{}, as from a proxy or a login portal", title.empty() ? "" : say(" titled \"{}\"", title));
}

} // namespace whatif::live
