#pragma once

#include "model/time.h"

#include <array>
#include <bitset>

namespace whatif {

// A five-field cron expression, or a macro such as @hourly.
class CronSchedule {
public:
    // Nothing when the expression or the time zone is not understood. An empty zone is UTC.
    static std::optional<CronSchedule> parse(std::string_view expression, std::string_view timeZone = {});

    // The first time after `moment`, if there is one within `within`.
    std::optional<Seconds> next(Seconds moment, Seconds within) const;

private:
    std::array<std::bitset<60>, 5> m_fields;
    bool m_eitherDay = false; // with both days restricted, matching one is enough
    std::string m_timeZone;
};

} // namespace whatif
