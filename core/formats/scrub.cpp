#include "formats/scrub.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

#include <array>

namespace whatif {
namespace {

constexpr std::string_view prefix = "scrubbed:";
constexpr std::string_view hexDigits = "0123456789abcdef";
constexpr std::size_t digestBytes = 8;

bool isDigest(std::string_view value) {
    return value.size() == prefix.size() + 2 * digestBytes && value.starts_with(prefix) &&
           value.find_first_not_of(hexDigits, prefix.size()) == std::string_view::npos;
}

QByteArray makeSalt() {
    std::array<quint32, 4> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return {reinterpret_cast<const char*>(words.data()), sizeof words};
}

} // namespace

std::string scrubbed(std::string_view value) {
    if (value.empty() || isDigest(value)) {
        return std::string(value);
    }
    static const QByteArray salt = makeSalt();
    thread_local QCryptographicHash hash(QCryptographicHash::Blake2s_128);
    hash.reset();
    hash.addData(salt);
    hash.addData(QByteArrayView(value.data(), std::ssize(value)));
    std::string digest;
    digest.reserve(prefix.size() + 2 * digestBytes);
    digest += prefix;
    for (const char byte : hash.resultView().first(digestBytes)) {
        digest += hexDigits[static_cast<unsigned char>(byte) / 16];
        digest += hexDigits[static_cast<unsigned char>(byte) % 16];
    }
    return digest;
}

bool isAppliedCopy(std::string_view annotation) {
    return annotation.find("last-applied") != std::string_view::npos || annotation == "kapp.k14s.io/original" ||
           annotation == "objectset.rio.cattle.io/applied";
}

} // namespace whatif
