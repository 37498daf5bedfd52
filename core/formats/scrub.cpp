#include "formats/scrub.h"

#include "model/symbol.h"

#include <QCryptographicHash>
#include <QtEndian>
#include <fmt/core.h>

#include <array>

namespace whatif {
namespace {

constexpr std::string_view prefix = "scrubbed:";
constexpr std::size_t digestDigits = 5;

bool isDigest(std::string_view value) {
    return value.size() == prefix.size() + digestDigits && value.starts_with(prefix) &&
           value.find_first_not_of("0123456789abcdef", prefix.size()) == std::string_view::npos;
}

} // namespace

std::string digestText(std::uint32_t bits) {
    return fmt::format("{}{:0{}x}", prefix, bits % (1U << (4 * digestDigits)), digestDigits);
}

std::string scrubbed(std::string_view value, std::string_view salt) {
    if (value.empty() || isDigest(value)) {
        return std::string(value);
    }
    // Replicas repeat their values. Only a hash of each is remembered, so that no secret lingers.
    struct Remembered {
        std::size_t key = 0;
        std::string digest;
    };
    thread_local std::array<Remembered, 1024> recent;
    const std::hash<std::string_view> quickHash;
    const std::size_t key = mixHash(mixHash(0, quickHash(salt)), quickHash(value));
    Remembered& slot = recent[key % recent.size()];
    if (slot.key != key || slot.digest.empty()) {
        thread_local QCryptographicHash hash(QCryptographicHash::Blake2s_128);
        hash.reset();
        for (const std::string_view part : {salt, std::string_view("="), value}) {
            hash.addData(QByteArrayView(part.data(), std::ssize(part)));
        }
        slot = {key, digestText(qFromBigEndian<quint32>(hash.resultView().data()))};
    }
    return slot.digest;
}

bool holdsScrubbedValue(std::string_view text) {
    for (std::size_t at = text.find(prefix); at != std::string_view::npos; at = text.find(prefix, at + 1)) {
        if (isDigest(text.substr(at, prefix.size() + digestDigits))) {
            return true;
        }
    }
    return false;
}

std::string withoutUrlPasswords(std::string_view json) {
    constexpr std::string_view afterScheme = "://";
    std::string text;
    for (std::size_t at = json.find(afterScheme); at != std::string_view::npos; at = json.find(afterScheme)) {
        text += json.substr(0, at + afterScheme.size());
        json.remove_prefix(at + afterScheme.size());
        const std::string_view authority = json.substr(0, json.find_first_of("/\"\\ "));
        const std::size_t colon = authority.find(':');
        if (const std::size_t end = authority.rfind('@'); end != std::string_view::npos && colon < end) {
            text += authority.substr(0, colon + 1);
            text += scrubbed(authority.substr(colon + 1, end - colon - 1), authority.substr(0, colon));
            json.remove_prefix(end);
        }
    }
    return text.append(json);
}

bool isRecordedCommand(std::string_view annotation, std::string_view value) {
    return annotation == "kubernetes.io/change-cause" && value.find("kubectl") != std::string_view::npos;
}

bool isAppliedCopy(std::string_view annotation) {
    return annotation.find("last-applied") != std::string_view::npos || annotation == "kapp.k14s.io/original" ||
           annotation == "objectset.rio.cattle.io/applied";
}

} // namespace whatif
