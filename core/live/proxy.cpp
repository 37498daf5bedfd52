#include "live/proxy.h"

#include <QUrl>

#include <arpa/inet.h>

#include <algorithm>
#include <array>
#include <optional>

namespace whatif::live {
namespace {

struct Address {
    int bits = 0;
    std::array<unsigned char, 16> bytes{};

    bool bit(int index) const { return (bytes.at(index / 8) >> (7 - index % 8) & 1) != 0; }
    bool operator==(const Address&) const = default;
};

std::optional<Address> parseAddress(const QString& text) {
    Address address{.bits = text.contains(':') ? 128 : 32};
    const int family = address.bits == 32 ? AF_INET : AF_INET6;
    return inet_pton(family, qPrintable(text), address.bytes.data()) == 1 ? std::optional(address) : std::nullopt;
}

// The range is an address, or one with a prefix length as in 10.0.0.0/8.
bool inRange(const QString& host, const QString& range) {
    const auto address = parseAddress(host);
    const auto first = parseAddress(range.section('/', 0, 0));
    if (!address || !first || address->bits != first->bits) {
        return false;
    }
    bool valid = true;
    const int length = range.contains('/') ? range.section('/', 1).toInt(&valid) : first->bits;
    int shared = 0;
    while (shared < first->bits && address->bit(shared) == first->bit(shared)) {
        ++shared;
    }
    return valid && length >= 0 && shared >= length;
}

bool exempts(QString entry, const QUrl& url) {
    const QString host = url.host();
    if (entry == "*" || inRange(host, entry)) {
        return true;
    }
    // example.com covers itself and its subdomains; .example.com and *.example.com only the subdomains.
    entry.remove(0, entry.startsWith("*.") ? 1 : 0);
    const bool onlySubdomains = entry.startsWith('.');
    const QUrl exempt("//" + entry.mid(onlySubdomains ? 1 : 0));
    const int port = url.port(url.scheme() == "https" ? 443 : 80);
    if (exempt.host().isEmpty() || !exempt.path().isEmpty() || exempt.port(port) != port) {
        return false;
    }
    return (!onlySubdomains && host == exempt.host()) || (!parseAddress(host) && host.endsWith('.' + exempt.host()));
}

QString eitherCase(const QByteArray& name) {
    const QString upper = qEnvironmentVariable(name.toUpper().constData());
    return upper.isEmpty() ? qEnvironmentVariable(name.constData()) : upper;
}

} // namespace

std::string proxyFromEnvironment(const std::string& url) {
    const QUrl target(QString::fromStdString(url));
    const QString proxy = eitherCase(target.scheme().toLatin1() + "_proxy");
    const QStringList exempt = (eitherCase("no_proxy") + ",127.0.0.0/8,::1").split(',');
    if (proxy.isEmpty() || target.host() == "localhost" ||
        std::ranges::any_of(exempt, [&](const QString& entry) { return exempts(entry.trimmed(), target); })) {
        return {};
    }
    return (proxy.contains("://") ? proxy : "http://" + proxy).toStdString();
}

std::string withoutSecrets(const std::string& url) {
    return QUrl(QString::fromStdString(url))
        .toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment)
        .toStdString();
}

} // namespace whatif::live
