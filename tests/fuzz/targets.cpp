#include "formats/input.h"
#include "formats/loading/dump_text.h"
#include "formats/yaml.h"
#include "model/label_syntax.h"
#include "model/quantity.h"
#include "scenario/step.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

// One libFuzzer program for all the parsers. FUZZ_TARGET names the one to run.
namespace whatif {
namespace {

void require(bool holds, std::string_view promise) {
    if (!holds) {
        fmt::print(stderr, "Broken promise: {}\n", promise);
        std::abort();
    }
}

void fuzzQuantity(std::string_view text) {
    if (const auto quantity = Quantity::parse(text)) {
        require(Quantity::parse(quantity->str()) == quantity, "a quantity reads back as it prints");
        const Quantity rounded = quantity->roundedToMilli();
        require((rounded - rounded).isZero() && (rounded + rounded).isZero() == (rounded.milli() == 0),
                "arithmetic saturates");
    }
}

void fuzzSelector(std::string_view text) {
    if (const auto selector = parseSelector(text); selector && !selector->requirements.empty()) {
        const auto again = parseSelector(selector->str());
        require(again && again->str() == selector->str(), "a selector reads back as it prints");
    }
}

void fuzzSteps(std::string_view text) {
    const StepContext context{.readsDisk = false};
    for (const Step& step : parseSteps(text, context).value_or(std::vector<Step>())) {
        require(parseSteps(step.print(), context) == std::vector{step}, "a step reads back as it prints");
    }
}

void fuzzDump(std::string_view text) {
    std::string whole;
    Unindenter().append(text, whole);
    std::string inPieces;
    Unindenter unindenter;
    for (std::size_t start = 0; start < text.size(); start += 3) {
        unindenter.append(text.substr(start, 3), inPieces);
    }
    require(whole == inPieces, "where the blocks end makes no difference");
    removeNoise(whole);
    require(std::ranges::count(whole, '\n') == std::ranges::count(text, '\n'), "lines keep their numbers");

    const auto quick = yamlToJson(text);
    const auto plain = yamlToJson(text, {}, YamlReading::LibraryOnly);
    require(quick ? plain && *quick == *plain : !plain && quick.error().line == plain.error().line,
            "block YAML reads as the library reads it");

    const auto input = loadText(text, "in");
    require(input || input.error().starts_with("in"), "a failure names the file");
}

void fuzzArchive(std::string_view bytes) {
    static const int file = memfd_create("archive", 0);
    static const std::string path = fmt::format("/proc/self/fd/{}", file);
    require(ftruncate(file, 0) == 0 && pwrite(file, bytes.data(), bytes.size(), 0) == std::ssize(bytes),
            "the input can be written");
    const auto input = loadFiles({path});
    require(input || input.error().starts_with(path), "a failure names the file");
}

auto chosenTarget() {
    const std::map<std::string_view, void (*)(std::string_view)> targets{{"quantity", fuzzQuantity},
                                                                         {"selector", fuzzSelector},
                                                                         {"steps", fuzzSteps},
                                                                         {"dump", fuzzDump},
                                                                         {"archive", fuzzArchive}};
    const char* name = std::getenv("FUZZ_TARGET");
    require(name != nullptr && targets.contains(name), "FUZZ_TARGET is quantity, selector, steps, dump or archive");
    return targets.at(name);
}

} // namespace
} // namespace whatif

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const auto target = whatif::chosenTarget();
    target({data, size});
    return 0;
}
