#pragma once

#include "live/credentials.h"
#include "live/http_client.h"

namespace whatif {
struct JsonValue;
}

namespace whatif::live {

// What the threads that talk to one cluster share.
struct Connection {
    Access access;
    std::shared_ptr<Credentials> credentials;
    LiveTiming timing;
};

// Reads the kubeconfig. A login that is the same as `earlier` keeps its credential, so its plugin need not run again.
Answer<Connection> prepareConnection(const LiveTarget& target, const std::shared_ptr<Credentials>& earlier = {});

// Requests to the API server from one thread: it logs in, retries what is worth it, and words what failed.
class ApiClient {
public:
    ApiClient(const Connection& connection, std::stop_token stop);

    const Connection& connection() const { return m_connection; }

    Answer<std::string> get(const std::string& path, Delay silence);
    Answer<void> stream(const std::string& path, Delay lifetime, const BodyReader& reader);

    // Also the test of whether the server is there, since a user may be forbidden any one kind.
    Answer<std::optional<int>> minorVersion();

    // For a 200 whose body is not what was asked for.
    Fault unexpectedBody(std::string_view body) const;
    // For a Status that came as an event of a watch.
    Fault faultIn(const JsonValue& status) const;

private:
    Answer<std::string> send(const HttpRequest& request);
    Fault describe(const HttpReply& reply) const;
    std::string quote(std::string_view text) const;
    std::string describeBody(std::string_view body) const;

    const Connection& m_connection;
    std::stop_token m_stop;
    HttpClient m_http;
    Credential m_sent;
};

} // namespace whatif::live
