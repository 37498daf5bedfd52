#include "addons/capacity/instance_table.h"

#include "formats/text_file.h"
#include "model/label_syntax.h"
#include "model/language.h"
#include "model/text.h"

#include <algorithm>
#include <map>

namespace whatif {
namespace {

constexpr std::size_t mostInstanceTypes = 2000;
constexpr std::size_t mostTableBytes = std::size_t{4} << 20U;
constexpr std::int64_t evictionThresholdMib = 100;

std::string withoutPadding(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t");
    return first == std::string_view::npos ? ""
                                           : std::string(text.substr(first, text.find_last_not_of(" \t") + 1 - first));
}

Result<std::vector<std::string>> splitCells(std::string_view line, char separator) {
    std::vector<std::string> cells(1);
    bool quoted = false;
    for (const char letter : line) {
        if (letter == '"') {
            quoted = !quoted;
        } else if (letter == separator && !quoted) {
            cells.emplace_back();
        } else {
            cells.back() += letter;
        }
    }
    if (quoted) {
        return failure("a quote is not closed");
    }
    std::ranges::transform(cells, cells.begin(), withoutPadding);
    return cells;
}

// The columns that the header names, and the reading of a row by them.
class InstanceColumns {
public:
    static Result<InstanceColumns> from(std::string_view header) {
        InstanceColumns columns;
        const std::size_t first = header.find_first_of(",;\t");
        columns.m_separator = first == std::string_view::npos ? ',' : header[first];
        const auto names = splitCells(header, columns.m_separator);
        if (!names) {
            return tl::unexpected(names.error());
        }
        for (const std::string& written : *names) {
            if (const auto added = columns.add(written); !added) {
                return tl::unexpected(added.error());
            }
        }
        for (const char* needed : {"instance_type", "vcpu", "memory_mib", "usd_per_hour"}) {
            if (!columns.m_places.contains(needed)) {
                return failure("there is no column {}; the first row names the columns, and needs instance_type, vcpu, "
                               "memory_mib and usd_per_hour",
                               needed);
            }
        }
        return columns;
    }

    Result<InstanceType> read(std::string_view line) {
        auto cells = splitCells(line, m_separator);
        if (!cells) {
            return tl::unexpected(cells.error());
        }
        m_cells = std::move(*cells);
        while (m_cells.size() > m_count && m_cells.back().empty()) {
            m_cells.pop_back();
        }
        if (m_cells.size() > m_count || m_cells.size() < m_named) {
            return failure("it has {}, and the first row names {}", counted(std::ssize(m_cells), "value"), m_named);
        }
        InstanceType type{.name = label("instance_type"),
                          .arch = architecture(),
                          .gpuModel = label("gpu_model"),
                          .cores = whole("vcpu", 1),
                          .memoryMib = whole("memory_mib", 256),
                          .gpus = whole("gpus", 0, 0),
                          .maxPods = whole("max_pods", 1, 110),
                          .price = money("usd_per_hour")};
        type.spotPrice = cell("spot_usd_per_hour").empty() ? std::nullopt : money("spot_usd_per_hour");
        type.allocatableCpu = whole("allocatable_cpu_m", 1, type.cores * 1000 - type.reservedCpu());
        type.allocatableMib =
            whole("allocatable_memory_mib", 1, type.capacityMib() - type.reservedMib() - evictionThresholdMib);
        if (type.name.empty()) {
            complain("instance_type", say("a name"));
        } else if (type.allocatableCpu > type.cores * 1000 || type.allocatableMib > type.memoryMib) {
            m_problem = m_problem.value_or(say("it has more allocatable than its vcpu or memory_mib"));
        } else if (type.allocatableMib <= 0) {
            m_problem = m_problem.value_or(say("the kubelet's reserve leaves no memory; give max_pods or "
                                               "allocatable_memory_mib"));
        }
        return m_problem ? Result<InstanceType>(tl::unexpected(*m_problem)) : type;
    }

private:
    Result<void> add(const std::string& written) {
        static const std::vector<std::string> known{"instance_type",     "vcpu",
                                                    "memory_mib",        "gpus",
                                                    "gpu_model",         "arch",
                                                    "usd_per_hour",      "spot_usd_per_hour",
                                                    "allocatable_cpu_m", "allocatable_memory_mib",
                                                    "max_pods"};
        std::string name = lowercase(written);
        std::ranges::replace_if(name, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
        // A price may go on to name its region.
        for (const char* price : {"usd_per_hour", "spot_usd_per_hour"}) {
            name = name.starts_with(price) ? price : name;
        }
        const std::size_t place = m_count++;
        m_named = name.empty() ? m_named : m_count;
        if (std::ranges::count(known, name) == 0) {
            const std::string hint = name.empty() ? "" : didYouMean(name, known);
            return hint.empty() ? Result<void>() : failure("\"{}\" is not a column.{}", written, hint);
        }
        return m_places.try_emplace(name, place).second ? Result<void>() : failure("two columns give {}", name);
    }

    std::string cell(const std::string& column) const {
        const auto place = m_places.find(column);
        return place == m_places.end() ? "" : m_cells[place->second];
    }

    void complain(const std::string& column, std::string_view wanted) {
        m_problem = m_problem.value_or(say("{} must be {}, not \"{}\"", column, wanted, cell(column)));
    }

    Symbol label(const std::string& column) {
        if (!labelValueProblem(cell(column)).empty()) {
            complain(column, say("fit for a label: up to 63 letters, digits, dots, dashes and underscores"));
            return {};
        }
        return Symbol(cell(column));
    }

    Symbol architecture() {
        static const std::map<std::string, std::string> meanings{
            {"", "amd64"}, {"amd64", "amd64"}, {"x86_64", "amd64"}, {"arm64", "arm64"}, {"aarch64", "arm64"}};
        const auto meaning = meanings.find(lowercase(cell("arch")));
        if (meaning == meanings.end()) {
            complain("arch", say("amd64 or arm64"));
            return {};
        }
        return Symbol(meaning->second);
    }

    std::int64_t whole(const std::string& column, std::int64_t least, std::optional<std::int64_t> absent = {}) {
        constexpr std::int64_t most = 100'000'000;
        const std::string text = cell(column);
        if (text.empty() && absent) {
            return *absent;
        }
        const auto number =
            parseInteger(std::string_view(text).substr(0, text.size() - (text.ends_with(".0") ? 2 : 0)));
        if (!number || *number < least || *number > most) {
            complain(column, say("a whole number from {} to {}", least, most));
            return least;
        }
        return *number;
    }

    std::optional<double> money(const std::string& column) {
        constexpr double most = 1e6;
        std::string text = cell(column);
        text = withoutPadding(std::string_view(text).substr(text.starts_with('$') ? 1 : 0));
        // A spreadsheet that parts cells by semicolons does so because its decimal mark is the comma.
        if (m_separator == ';') {
            std::ranges::replace(text, ',', '.');
        }
        const double amount = parseReal(text).value_or(-1);
        if (amount <= 0 || amount >= most) {
            complain(column, say("a price above zero, such as 0.096"));
        }
        return amount;
    }

    char m_separator = ',';
    std::size_t m_count = 0;
    std::size_t m_named = 0; // without the empty columns that a spreadsheet leaves at the end
    std::map<std::string, std::size_t> m_places;
    std::vector<std::string> m_cells;
    std::optional<std::string> m_problem; // the first
};

// A spreadsheet quotes a comment, and pads it with empty cells.
std::optional<std::string> commentIn(std::string_view line) {
    const std::size_t first = line.find_first_not_of(" \t\"");
    if (first == std::string_view::npos || line[first] != '#') {
        return std::nullopt;
    }
    return withoutPadding(line.substr(first + 1, line.find_last_not_of(" \t\",;") - first));
}

Result<void> addInstanceType(InstanceTable& table, const InstanceType& type) {
    if (table.find(type.name) != nullptr) {
        return failure("{} is listed twice", type.name);
    }
    if (table.types.size() == mostInstanceTypes) {
        return failure("a table holds at most {} types", mostInstanceTypes);
    }
    table.types.push_back(type);
    return {};
}

} // namespace

std::int64_t InstanceType::capacityMib() const {
    const std::int64_t seen = memoryMib - (arch == "arm64" ? 64 : 0);
    return seen - (seen * 75 + 999) / 1000;
}

std::int64_t InstanceType::reservedCpu() const {
    return 60 + (cores > 1 ? 10 : 0) + 5 * std::clamp<std::int64_t>(cores - 2, 0, 2) +
           std::max<std::int64_t>(cores - 4, 0) * 5 / 2;
}

std::int64_t InstanceType::reservedMib() const {
    return 255 + 11 * maxPods;
}

const InstanceType* InstanceTable::find(Symbol name) const {
    const auto found = std::ranges::find(types, name, &InstanceType::name);
    return found == types.end() ? nullptr : &*found;
}

Result<InstanceTable> parseInstanceTable(std::string_view text) {
    if (text.size() > mostTableBytes) {
        return failure("an instance table is at most {} MiB", mostTableBytes >> 20U);
    }
    std::string whole = toUtf8(std::string(text));
    if (whole.find('\n') == std::string::npos) {
        std::ranges::replace(whole, '\r', '\n');
    }
    std::erase(whole, '\r');
    InstanceTable table;
    std::optional<InstanceColumns> columns;
    int number = 0;
    for (const std::string& line : split(whole, '\n')) {
        ++number;
        Result<void> read;
        if (const auto comment = commentIn(line)) {
            constexpr std::string_view mark = "source:";
            table.source = comment->starts_with(mark) ? withoutPadding(comment->substr(mark.size())) : table.source;
        } else if (line.find_first_not_of(" \t,;\"") == std::string::npos || line.starts_with("sep=")) {
            continue;
        } else if (columns) {
            read = columns->read(line).and_then([&](const InstanceType& type) { return addInstanceType(table, type); });
        } else {
            read = InstanceColumns::from(line).map([&](InstanceColumns named) { columns = std::move(named); });
        }
        if (!read) {
            return failure("line {}: {}", number, read.error());
        }
    }
    return table.types.empty() ? failure("it lists no instance type") : Result<InstanceTable>(std::move(table));
}

} // namespace whatif
