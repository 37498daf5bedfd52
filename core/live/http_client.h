#pragma once

#include "live/access.h"
#include "live/waiting.h"

namespace whatif::live {

// Takes the body of a 200 as it arrives, and removes what it has used. It gives false to hang up.
using BodyReader = std::function<bool(std::string& received)>;

struct HttpRequest {
    std::string path; // with its query
    Delay silence;    // how long to wait for the next byte
    // For a stream, which may be silent once it has begun, and is hung up on after its lifetime.
    BodyReader reader;
    Delay lifetime{};
};

struct HttpReply {
    long status = 0;
    std::string body;
    std::string location; // of a redirect, which is never followed
    std::optional<Delay> retryAfter;
};

// One connection, for one thread. It has no way to send anything but GET.
class HttpClient {
public:
    HttpClient(Endpoint endpoint, std::vector<std::string> headers);
    ~HttpClient();

    // A stream that breaks after it has begun has merely ended.
    Answer<HttpReply> get(const HttpRequest& request, const Credential& credential, const std::stop_token& stop);

    // The server, and the proxy if there is one, for messages.
    std::string route() const;

private:
    struct Handles;

    Answer<void> transfer(const HttpRequest& request, HttpReply& reply, const std::stop_token& stop);
    Fault diagnose(int result) const;

    Endpoint m_endpoint;
    std::vector<std::string> m_headers;
    std::string m_base; // the URL as libcurl is given it
    std::unique_ptr<Handles> m_curl;
};

} // namespace whatif::live
