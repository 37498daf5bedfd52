#pragma once

#include <string>

namespace whatif::live {

// The proxy that kubectl would take from HTTPS_PROXY, HTTP_PROXY and NO_PROXY to reach a URL, or nothing.
// libcurl's own choice differs: it proxies loopback, reads ALL_PROXY, and would see tls-server-name as the host.
std::string proxyFromEnvironment(const std::string& url);

// A URL that is fit for a message: without its user, password and query.
std::string withoutSecrets(const std::string& url);

} // namespace whatif::live
