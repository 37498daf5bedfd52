#include "formats/pseudonyms.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

namespace whatif {
namespace {

using Words = std::map<std::string, std::string, std::less<>>;

constexpr std::string_view digits = "0123456789";
constexpr std::string_view alphabet = "0123456789abcdefghijklmnopqrstuvwxyz";

// Of EKS Auto Mode, which knows it by name. Apart, its words may be anybody's.
constexpr std::string_view builtInPool = "general-purpose";

bool isWordByte(char byte) {
    return alphabet.find(byte) != std::string_view::npos || (byte >= 'A' && byte <= 'Z') ||
           static_cast<unsigned char>(byte) >= 0x80;
}

bool consistsOf(std::string_view word, std::string_view characters) {
    return word.find_first_not_of(characters) == std::string_view::npos;
}

// The length of the IPv4 address at the start of the text, or 0.
std::size_t addressLength(std::string_view text, char separator) {
    std::size_t end = 0;
    for (int part = 0; part < 4; ++part) {
        const std::size_t start = part == 0 ? 0 : end + 1;
        if (part > 0 && (end == text.size() || text[end] != separator)) {
            return 0;
        }
        end = std::min(text.find_first_not_of(digits, start), text.size());
        if (end == start || end - start > 3) {
            return 0;
        }
    }
    return end < text.size() && isWordByte(text[end]) ? 0 : end;
}

// An address is one word, also as EC2 writes it in a node's name.
std::size_t wordLength(std::string_view before, std::string_view text) {
    if (text.starts_with(builtInPool) && (text.size() == builtInPool.size() || !isWordByte(text[builtInPool.size()]))) {
        return builtInPool.size();
    }
    const std::size_t address = addressLength(text, before.ends_with("ip-") ? '-' : '.');
    return address > 0 ? address : static_cast<std::size_t>(std::ranges::find_if_not(text, isWordByte) - text.begin());
}

// As in m6i.large, by which a node is priced and a NodePool chooses.
bool isInstanceFamily(std::string_view word) {
    constexpr std::size_t longest = 6;
    return word.size() <= longest && consistsOf(word.substr(0, 1), "cgimprtxz") &&
           consistsOf(word.substr(1, 1), digits) && consistsOf(word.substr(2), "abdeginz");
}

bool isInstanceSize(std::string_view word) {
    const std::size_t multiple = std::min(word.find_first_not_of(digits), word.size());
    return multiple <= 3 && word.substr(multiple) == "xlarge";
}

// Ordinals, ports and counts mean something. Twelve digits are an account.
bool staysAsItIs(std::string_view word) {
    return word.size() <= (consistsOf(word, digits) ? 11 : 2) || word == "0.0.0.0" || word == "127.0.0.1" ||
           word == builtInPool || isPublicWord(word) || isInstanceFamily(word) || isInstanceSize(word);
}

// Words of one length are numbers in base 36, in the order of their text.
std::uint64_t valueOf(std::string_view word, std::size_t length) {
    std::uint64_t value = 0;
    for (std::size_t index = 0; index < length; ++index) {
        value = value * alphabet.size() + (index < word.size() ? alphabet.find(word[index]) : 0);
    }
    return value;
}

std::string wordOf(std::uint64_t value, std::size_t length) {
    std::string word(length, '0');
    for (; length > 0; value /= alphabet.size()) {
        word[--length] = alphabet[value % alphabet.size()];
    }
    return word;
}

// Spreads the words evenly between two that stay, in as few characters as there is room for. The last is always a
// letter, so that no pseudonym reads as a number.
void spreadBetween(std::string_view low, std::string_view high, const std::vector<std::string*>& pseudonyms) {
    constexpr std::size_t longest = 12; // what 64 bits hold
    std::size_t length = 3;
    while (length < longest && valueOf(high, length) - valueOf(low, length) <= pseudonyms.size()) {
        ++length;
    }
    const std::uint64_t step = (valueOf(high, length) - valueOf(low, length)) / (pseudonyms.size() + 1);
    for (std::size_t index = 0; index < pseudonyms.size(); ++index) {
        *pseudonyms[index] = step > 0 ? wordOf(valueOf(low, length) + (index + 1) * step, length) + 'x'
                                      : fmt::format("{}00{}x", low, wordOf(index, 4));
    }
}

// For the words that objects are named with, and so sorted by.
void assignInOrder(Words& words) {
    // A word keeps to its half, so that a name that must start with a letter still does.
    words.try_emplace("a", "a");
    std::string_view low = "0";
    std::vector<std::string*> waiting;
    for (auto& [word, pseudonym] : words) {
        if (pseudonym.empty()) {
            waiting.push_back(&pseudonym);
        } else if (pseudonym == word && consistsOf(word, alphabet)) {
            spreadBetween(low, word, waiting);
            waiting.clear();
            low = word;
        }
    }
    spreadBetween(low, "zzzzzzzzzzzz", waiting);
}

// Empty for a word that is to keep its place in the order of names.
std::string byRank(std::string_view word, std::size_t rank) {
    if (consistsOf(word, digits)) {
        return fmt::format("1{:0{}}", rank, word.size() - 1); // of the same length, so that Gt and Lt still hold
    }
    if (const std::size_t separator = word.find_first_of(".-"); separator != std::string_view::npos) {
        // Three digits in each part, so that they sort as they are counted.
        return fmt::format("10{0}{1}{0}{2}{0}{3}", word[separator], 100 + rank / 22'500 % 150, 100 + rank / 150 % 150,
                           100 + rank % 150);
    }
    return consistsOf(word, alphabet) ? "" : fmt::format("X{}", rank);
}

} // namespace

std::string Pseudonyms::rename(std::string_view text) {
    std::string renamed;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view word = text.substr(at, wordLength(text.substr(0, at), text.substr(at)));
        if (word.empty()) {
            renamed += text[at++];
            continue;
        }
        auto known = m_words.lower_bound(word);
        if (known == m_words.end() || known->first != word) {
            known = m_words.emplace_hint(known, word, staysAsItIs(word) ? word : "");
        }
        renamed += known->second;
        at += word.size();
    }
    return renamed;
}

std::uint32_t Pseudonyms::numberOf(std::string_view text) {
    return m_numbers.try_emplace(std::string(text), static_cast<std::uint32_t>(m_numbers.size())).first->second;
}

void Pseudonyms::assign() {
    std::size_t rank = 0;
    for (auto& [word, pseudonym] : m_words) {
        if (pseudonym.empty()) {
            pseudonym = byRank(word, rank);
            rank += pseudonym.empty() ? 0 : 1;
        }
    }
    assignInOrder(m_words);
}

} // namespace whatif
