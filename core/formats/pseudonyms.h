#pragma once

#include <map>
#include <string>
#include <string_view>
#include <unordered_map>

namespace whatif {

// Replaces names word by word, each word the same way wherever it stands. That keeps all that Kubernetes reads into
// names: a selector still matches, data-db-0 is still the claim of db-0, and names still sort as they did.
// Every text passes through twice: once to be learnt, and after assign() to be replaced.
class Pseudonyms {
public:
    std::string rename(std::string_view text);
    // For a text whose words do not matter, only whether it equals another.
    std::uint32_t numberOf(std::string_view text);
    void assign();

private:
    std::map<std::string, std::string, std::less<>> m_words; // the public ones too, which stand for themselves
    std::unordered_map<std::string, std::uint32_t> m_numbers;
};

// Words that Kubernetes, its messages or a cloud give a meaning to, and that name nobody.
bool isPublicWord(std::string_view word);
// A constant in CamelCase, such as a condition or a reason, all of whose words are Kubernetes' own.
bool isPublicPhrase(std::string_view phrase);

} // namespace whatif
