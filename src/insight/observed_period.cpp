#include "insight/observed_period.hpp"

#include <algorithm>
#include <vector>

namespace stones {

// The Z-algorithm, from the end: matched[p] is how far back the list agrees with itself p places earlier.
std::optional<Period> observed_period(std::span<const std::uint32_t> values) {
    const std::size_t size = values.size();
    std::vector<std::size_t> matched(size / 3 + 1);
    for (std::size_t period = 1, left = 0, right = 0; 3 * period <= size; ++period) {
        std::size_t& run = matched[period];
        if (period < right) run = std::min(right - period, matched[period - left]);
        while (period + run < size && values[size - 1 - run] == values[size - 1 - run - period]) ++run;
        if (period + run > right) left = period, right = period + run;
        if (run >= 2 * period && 2 * (period + run) >= size) return Period{size - period - run, period};
    }
    return std::nullopt;
}

}  // namespace stones
