#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// What one context of a kubeconfig comes to, with its files read.
namespace whatif::live {

struct Endpoint {
    std::string url; // with any path prefix, and no slash at the end
    std::string tlsServerName;
    std::string authority; // PEM; empty means the system's
    std::string proxy;     // empty means none
    bool insecure = false;
    bool compress = true;
};

struct ExecPlugin {
    enum class Terminal : std::uint8_t { Never, IfAvailable, Always };

    std::string apiVersion;
    std::string command;
    std::vector<std::string> args;
    std::vector<std::pair<std::string, std::string>> env;
    std::string installHint;
    Terminal terminal = Terminal::IfAvailable;
    std::string clusterInfo; // JSON; empty unless the plugin asks for it

    bool operator==(const ExecPlugin&) const = default;
};

// What goes with a request. Every part is a secret.
struct Credential {
    std::string token;
    std::string basic;       // base64 of name:password
    std::string certificate; // PEM
    std::string key;

    bool operator==(const Credential&) const = default;
};

struct Login {
    std::string user; // the name of the kubeconfig's entry
    Credential fixed;
    std::string tokenFile;
    std::optional<ExecPlugin> plugin;
    bool oidc = false; // the token is one that kubectl renews

    bool operator==(const Login&) const = default;
};

struct Access {
    std::string context;
    std::string ns;
    Endpoint endpoint;
    Login login;
    std::vector<std::string> impersonation; // header lines
};

// A line break in a header would start another header.
inline bool fitsInHeader(std::string_view value) {
    return value.find_first_of(std::string_view("\r\n\0", 3)) == std::string_view::npos;
}

} // namespace whatif::live
