#include "simulation/cron_schedule.h"

#include "model/text.h"

#include <QDateTime>
#include <QTimeZone>

#include <algorithm>

namespace whatif {
namespace {

struct FieldRange {
    std::int64_t first;
    std::int64_t last;
    std::string_view names; // three letters each
};

constexpr std::array<FieldRange, 5> ranges{{{0, 59, ""},
                                            {0, 23, ""},
                                            {1, 31, ""},
                                            {1, 12, "janfebmaraprmayjunjulaugsepoctnovdec"},
                                            {0, 6, "sunmontuewedthufrisat"}}};

std::string_view expand(std::string_view expression) {
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 7> macros{{{"@yearly", "0 0 1 1 *"},
                                                                                          {"@annually", "0 0 1 1 *"},
                                                                                          {"@monthly", "0 0 1 * *"},
                                                                                          {"@weekly", "0 0 * * 0"},
                                                                                          {"@daily", "0 0 * * *"},
                                                                                          {"@midnight", "0 0 * * *"},
                                                                                          {"@hourly", "0 * * * *"}}};
    const auto* macro = std::ranges::find_if(macros, [&](const auto& each) { return each.first == expression; });
    return macro == macros.end() ? expression : macro->second;
}

std::optional<std::int64_t> valueOf(const std::string& text, const FieldRange& range) {
    const std::size_t place = text.size() == 3 ? range.names.find(lowercase(text)) : std::string_view::npos;
    if (place != std::string_view::npos && place % 3 == 0) {
        return range.first + static_cast<std::int64_t>(place / 3);
    }
    return parseInteger(text);
}

std::optional<std::bitset<60>> parseField(const std::string& field, const FieldRange& range) {
    std::bitset<60> chosen;
    for (const std::string& part : split(field, ',')) {
        const std::vector<std::string> stepped = split(part, '/');
        const std::vector<std::string> ends = split(stepped.front(), '-');
        const bool any = stepped.front() == "*" || stepped.front() == "?";
        const auto first = any ? range.first : valueOf(ends.front(), range);
        const auto last = any || (ends.size() == 1 && stepped.size() == 2) ? range.last : valueOf(ends.back(), range);
        const auto step = stepped.size() == 2 ? parseInteger(stepped.back()) : 1;
        if (stepped.size() > 2 || ends.size() > 2 || first < range.first || last < first || last > range.last ||
            step < 1) {
            return std::nullopt;
        }
        for (std::int64_t value = *first; value <= *last; value += std::min(*step, range.last + 1)) {
            chosen.set(static_cast<std::size_t>(value));
        }
    }
    return chosen;
}

QTimeZone zoneNamed(const std::string& name) {
    return name.empty() ? QTimeZone::utc() : QTimeZone(QByteArray::fromStdString(name));
}

} // namespace

std::optional<CronSchedule> CronSchedule::parse(std::string_view expression, std::string_view timeZone) {
    std::vector<std::string> fields = split(expand(expression), ' ');
    std::erase(fields, "");
    CronSchedule schedule;
    schedule.m_timeZone = timeZone;
    if (fields.size() != ranges.size() || !zoneNamed(schedule.m_timeZone).isValid()) {
        return std::nullopt;
    }
    for (std::size_t index = 0; index < ranges.size(); ++index) {
        const auto chosen = parseField(fields[index], ranges[index]);
        if (!chosen) {
            return std::nullopt;
        }
        schedule.m_fields[index] = *chosen;
    }
    schedule.m_eitherDay = fields[2] != "*" && fields[2] != "?" && fields[4] != "*" && fields[4] != "?";
    return schedule;
}

std::optional<Seconds> CronSchedule::next(Seconds moment, Seconds within) const {
    const QTimeZone zone = zoneNamed(m_timeZone);
    const auto has = [&](std::size_t field, int value) { return m_fields[field][static_cast<std::size_t>(value)]; };
    for (Seconds minute = moment - moment % 60 + 60; minute <= moment + within; minute += 60) {
        const QDateTime local = QDateTime::fromSecsSinceEpoch(minute, zone);
        const bool dayOfMonth = has(2, local.date().day());
        const bool dayOfWeek = has(4, local.date().dayOfWeek() % 7);
        if (has(0, local.time().minute()) && has(1, local.time().hour()) && has(3, local.date().month()) &&
            (m_eitherDay ? dayOfMonth || dayOfWeek : dayOfMonth && dayOfWeek)) {
            return minute;
        }
    }
    return std::nullopt;
}

} // namespace whatif
