#include "model/language.h"

#include <fmt/format.h>

#include <atomic>

namespace whatif {
namespace {

std::atomic<const Catalogue*>& installedCatalogue() {
    static constinit std::atomic<const Catalogue*> installed = nullptr;
    return installed;
}

// Null when there is none.
const std::string* translationOf(std::string_view english) {
    const Catalogue* catalogue = installedCatalogue().load(std::memory_order_acquire);
    if (catalogue == nullptr) {
        return nullptr;
    }
    const auto found = catalogue->find(english);
    return found == catalogue->end() ? nullptr : &found->second;
}

} // namespace

void installCatalogue(const Catalogue* catalogue) {
    installedCatalogue().store(catalogue, std::memory_order_release);
}

std::string formatTranslated(fmt::string_view english, fmt::format_args arguments) {
    const std::string* translation = translationOf({english.data(), english.size()});
    if (translation == nullptr) {
        return fmt::vformat(english, arguments);
    }
    try {
        return fmt::vformat(*translation, arguments);
    } catch (const fmt::format_error&) {
        // The compiler has checked only the English.
        return fmt::vformat(english, arguments);
    }
}

const char* say(const char* english) {
    const std::string* translation = translationOf(english);
    return translation == nullptr ? english : translation->c_str();
}

std::string translated(std::string_view english) {
    const std::string* translation = translationOf(english);
    return translation == nullptr ? std::string(english) : *translation;
}

} // namespace whatif
