#include "live/http_client.h"

#include "formats/limits.h"
#include "live/proxy.h"
#include "model/language.h"
#include "model/text.h"

#include <QUrl>
#include <curl/curl.h>

#include <array>
#include <system_error>

namespace whatif::live {
namespace {

using Cause = Fault::Cause;
using Lines = std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)>;

// After gzip. A page is some megabytes, but metrics come in one piece.
constexpr std::size_t longestBody = 512 * limits::mebibyte;

Lines toLines(const std::vector<std::string>& texts) {
    curl_slist* list = nullptr;
    for (const std::string& text : texts) {
        list = curl_slist_append(list, text.c_str());
    }
    return {list, curl_slist_free_all};
}

void setBlob(CURL* easy, CURLoption option, std::string bytes) {
    curl_blob blob{bytes.data(), bytes.size(), CURL_BLOB_COPY};
    curl_easy_setopt(easy, option, bytes.empty() ? nullptr : &blob);
}

long numberAbout(CURL* easy, CURLINFO what) {
    long number = 0;
    curl_easy_getinfo(easy, what, &number);
    return number;
}

std::string headerOf(CURL* easy, const char* name) {
    curl_header* header = nullptr;
    return curl_easy_header(easy, name, 0, CURLH_HEADER, -1, &header) == CURLHE_OK ? header->value : "";
}

std::size_t appendBody(char* bytes, std::size_t, std::size_t count, void* target) {
    auto& body = *static_cast<std::string*>(target);
    if (body.size() + count > longestBody) {
        return 0;
    }
    body.append(bytes, count);
    return count;
}

// As in kubectl, an https:// proxy is trusted on the same terms as the server.
void setTrust(CURL* easy, const Endpoint& endpoint) {
    if (endpoint.insecure) {
        for (const CURLoption check : {CURLOPT_SSL_VERIFYPEER, CURLOPT_SSL_VERIFYHOST, CURLOPT_PROXY_SSL_VERIFYPEER,
                                       CURLOPT_PROXY_SSL_VERIFYHOST}) {
            curl_easy_setopt(easy, check, 0L);
        }
    } else if (!endpoint.authority.empty()) {
        setBlob(easy, CURLOPT_CAINFO_BLOB, endpoint.authority);
        setBlob(easy, CURLOPT_PROXY_CAINFO_BLOB, endpoint.authority);
        for (const CURLoption roots : {CURLOPT_CAINFO, CURLOPT_CAPATH, CURLOPT_PROXY_CAINFO, CURLOPT_PROXY_CAPATH}) {
            curl_easy_setopt(easy, roots, nullptr);
        }
    } else if (const QByteArray roots = qgetenv("SSL_CERT_FILE"); !roots.isEmpty()) {
        curl_easy_setopt(easy, CURLOPT_CAINFO, roots.constData());
        curl_easy_setopt(easy, CURLOPT_PROXY_CAINFO, roots.constData());
    }
}

void setProxy(CURL* easy, std::string proxy) {
    if (proxy.starts_with("socks5:")) {
        proxy.insert(proxy.find(':'), "h"); // the proxy resolves the name
    }
    curl_easy_setopt(easy, CURLOPT_PROXY, proxy.c_str());
    curl_easy_setopt(easy, CURLOPT_NOPROXY, "");
    if (proxy.starts_with("http:")) {
        curl_easy_setopt(easy, CURLOPT_PROXYPORT, 80L); // when the URL names none; libcurl would take 1080
    }
}

std::string describeDistrust(const std::string& detail, bool hasAuthority) {
    const auto mentions = [&](std::string_view words) { return detail.find(words) != std::string::npos; };
    if (mentions("subject name")) {
        return say("its certificate is for another name ({}): correct server, or set tls-server-name", detail);
    }
    if (mentions("expired") || mentions("not yet valid")) {
        return say("its certificate is out of date, or this computer's clock is wrong ({})", detail);
    }
    return say("its certificate is signed by an unknown authority ({}): {}", detail,
               hasAuthority ? say("the kubeconfig's certificate-authority is out of date, or a proxy inspects TLS")
                            : say("the kubeconfig names no certificate-authority"));
}

} // namespace

struct HttpClient::Handles {
    Lines connectTo{nullptr, curl_slist_free_all};
    std::array<char, CURL_ERROR_SIZE> error{};
    std::unique_ptr<CURLM, decltype(&curl_multi_cleanup)> multi{curl_multi_init(), curl_multi_cleanup};
    std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> easy{curl_easy_init(), curl_easy_cleanup};
};

HttpClient::HttpClient(Endpoint endpoint, std::vector<std::string> headers)
    : m_endpoint(std::move(endpoint)), m_headers(std::move(headers)), m_base(m_endpoint.url) {
    [[maybe_unused]] static const CURLcode initialised = curl_global_init(CURL_GLOBAL_DEFAULT);
    m_curl = std::make_unique<Handles>();
    CURL* easy = m_curl->easy.get();
    curl_easy_setopt(easy, CURLOPT_HTTPGET, 1L);
    curl_easy_setopt(easy, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(easy, CURLOPT_HTTP_VERSION, CURL_HTTP_VERSION_1_1);
    curl_easy_setopt(easy, CURLOPT_USERAGENT, "kubewhatif");
    curl_easy_setopt(easy, CURLOPT_ACCEPT_ENCODING, m_endpoint.compress ? "gzip" : nullptr);
    curl_easy_setopt(easy, CURLOPT_ERRORBUFFER, m_curl->error.data());
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, appendBody);
    curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(easy, CURLOPT_QUICK_EXIT, 1L); // hanging up does not wait for a slow DNS lookup
    curl_easy_setopt(easy, CURLOPT_KEYPASSWD, "");  // an encrypted key fails, and does not prompt
    curl_easy_setopt(easy, CURLOPT_TCP_KEEPALIVE, 1L);
    curl_easy_setopt(easy, CURLOPT_TCP_KEEPIDLE, 20L);
    curl_easy_setopt(easy, CURLOPT_TCP_KEEPINTVL, 5L);
    setTrust(easy, m_endpoint);
    setProxy(easy, m_endpoint.proxy);
    m_headers.emplace_back("Accept: application/json");
    if (!m_endpoint.tlsServerName.empty()) {
        // libcurl verifies the name in the URL, so that name goes there, and the connection to the real host.
        QUrl url(QString::fromStdString(m_base));
        m_headers.push_back("Host: " + url.authority(QUrl::FullyEncoded).toStdString());
        url.setPort(url.port(443));
        m_curl->connectTo = toLines({"::" + url.authority(QUrl::FullyEncoded).toStdString()});
        curl_easy_setopt(easy, CURLOPT_CONNECT_TO, m_curl->connectTo.get());
        url.setHost(QString::fromStdString(m_endpoint.tlsServerName));
        m_base = url.toEncoded().toStdString();
    }
}

HttpClient::~HttpClient() = default;

std::string HttpClient::route() const {
    return m_endpoint.url +
           (m_endpoint.proxy.empty() ? "" : say(" through the proxy {}", withoutSecrets(m_endpoint.proxy)));
}

Answer<HttpReply> HttpClient::get(const HttpRequest& request, const Credential& credential,
                                  const std::stop_token& stop) {
    std::vector<std::string> headers = m_headers;
    if (!credential.token.empty() || !credential.basic.empty()) {
        headers.push_back("Authorization: " +
                          (credential.token.empty() ? "Basic " + credential.basic : "Bearer " + credential.token));
    }
    const Lines lines = toLines(headers);
    HttpReply reply;
    CURL* easy = m_curl->easy.get();
    curl_easy_setopt(easy, CURLOPT_URL, (m_base + request.path).c_str());
    curl_easy_setopt(easy, CURLOPT_HTTPHEADER, lines.get());
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, &reply.body);
    // libcurl reuses a connection only for the certificate that it was opened with.
    setBlob(easy, CURLOPT_SSLCERT_BLOB, credential.certificate);
    setBlob(easy, CURLOPT_SSLKEY_BLOB, credential.key);

    const auto leave = [this](CURL* handle) { curl_multi_remove_handle(m_curl->multi.get(), handle); };
    curl_multi_add_handle(m_curl->multi.get(), easy);
    const std::unique_ptr<CURL, decltype(leave)> joined(easy, leave);
    return transfer(request, reply, stop).map([&] {
        reply.location = headerOf(easy, "Location");
        if (const auto seconds = parseInteger(headerOf(easy, "Retry-After"))) {
            reply.retryAfter = std::chrono::seconds(std::clamp<std::int64_t>(*seconds, 0, 60));
        }
        return std::move(reply);
    });
}

Answer<void> HttpClient::transfer(const HttpRequest& request, HttpReply& reply, const std::stop_token& stop) {
    CURLM* multi = m_curl->multi.get();
    const std::stop_callback wake(stop, [multi] { curl_multi_wakeup(multi); });
    const Clock::time_point started = Clock::now();
    Clock::time_point heard = started;
    while (!stop.stop_requested()) {
        const std::size_t before = reply.body.size();
        int count = 0;
        curl_multi_perform(multi, &count);
        heard = reply.body.size() > before ? Clock::now() : heard;
        reply.status = numberAbout(m_curl->easy.get(), CURLINFO_RESPONSE_CODE);
        const bool streaming = request.reader && reply.status == 200;
        if (streaming && !request.reader(reply.body)) {
            return {};
        }
        if (const CURLMsg* end = curl_multi_info_read(multi, &count)) {
            const CURLcode result = end->data.result;
            return result == CURLE_OK || streaming ? Answer<void>() : tl::unexpected(diagnose(result));
        }
        const Clock::time_point deadline = streaming ? started + request.lifetime : heard + request.silence;
        const Delay left = std::chrono::ceil<Delay>(deadline - Clock::now());
        if (left <= Delay::zero()) {
            return streaming ? Answer<void>() : tl::unexpected(diagnose(CURLE_OPERATION_TIMEDOUT));
        }
        curl_multi_poll(multi, nullptr, 0, static_cast<int>(std::min(left, Delay(60'000)).count()), nullptr);
    }
    return cancelled();
}

Fault HttpClient::diagnose(int result) const {
    CURL* easy = m_curl->easy.get();
    const auto code = static_cast<CURLcode>(result);
    const std::string detail = m_curl->error.front() != 0 ? m_curl->error.data() : curl_easy_strerror(code);
    const auto unreachable = [&](std::string_view cause) {
        return Fault{Cause::Unreachable, say("cannot connect to {}: {}", route(), cause)};
    };
    if (const long tunnel = numberAbout(easy, CURLINFO_HTTP_CONNECTCODE); tunnel >= 300) {
        return unreachable(say("the proxy answered HTTP {}", tunnel));
    }
    switch (code) {
    case CURLE_UNSUPPORTED_PROTOCOL:
        return unreachable(say("it does not answer in HTTP"));
    case CURLE_COULDNT_RESOLVE_PROXY:
        return unreachable(say("the proxy's address is invalid, or its name is not known to DNS"));
    case CURLE_COULDNT_RESOLVE_HOST:
        return unreachable(say("the name is not known to DNS. Is a VPN needed?"));
    case CURLE_COULDNT_CONNECT: {
        const auto number = static_cast<int>(numberAbout(easy, CURLINFO_OS_ERRNO));
        return unreachable(number == 0 ? detail : lowercase(std::generic_category().message(number)));
    }
    case CURLE_PEER_FAILED_VERIFICATION:
        return unreachable(describeDistrust(detail, !m_endpoint.authority.empty()));
    case CURLE_SSL_CACERT_BADFILE:
        return unreachable(say("the certificate authority is not a certificate in PEM"));
    case CURLE_SSL_CERTPROBLEM:
    case CURLE_BAD_FUNCTION_ARGUMENT:
        return unreachable(say("the client certificate and its key are not a matching pair in unencrypted PEM"));
    case CURLE_OPERATION_TIMEDOUT:
        return {Cause::Silent, say("timed out waiting for {}. Is the server up, or a VPN needed?", route())};
    case CURLE_WRITE_ERROR:
        return {Cause::Failed, say("{} sent an answer of more than {} MiB", route(), longestBody / limits::mebibyte)};
    case CURLE_PARTIAL_FILE:
    case CURLE_GOT_NOTHING:
    case CURLE_SEND_ERROR:
    case CURLE_RECV_ERROR:
    case CURLE_BAD_CONTENT_ENCODING:
        return {Cause::Interrupted, say("the connection to {} broke: {}", route(), detail)};
    default:
        return unreachable(detail);
    }
}

} // namespace whatif::live
