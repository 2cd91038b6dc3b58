#include "base/ranges.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"

namespace stones {

void normalize(TakeRanges& ranges) {
    if (!std::ranges::is_sorted(ranges, {}, &TakeRange::first)) std::ranges::sort(ranges, {}, &TakeRange::first);
    std::size_t kept = 0;
    for (const TakeRange range : ranges) {
        if (kept > 0 && range.first <= ranges[kept - 1].last + 1) {
            ranges[kept - 1].last = std::max(ranges[kept - 1].last, range.last);
        } else {
            ranges[kept++] = range;
        }
    }
    ranges.resize(kept);
}

TakeRanges without(const TakeRanges& ranges, const TakeRanges& removed) {
    TakeRanges left;
    auto gap = removed.begin();
    for (TakeRange range : ranges) {
        for (; gap != removed.end() && gap->first <= range.last; ++gap) {
            if (gap->first > range.first) left.push_back({range.first, gap->first - 1});
            range.first = std::max(range.first, gap->last + 1);
            if (gap->last > range.last) break;
        }
        if (range.first <= range.last) left.push_back(range);
    }
    return left;
}

std::uint64_t count_takes(const TakeRanges& ranges) {
    std::uint64_t count = 0;
    for (const TakeRange range : ranges) count += width(range);
    return count;
}

bool contains(const TakeRanges& ranges, Take take) {
    const auto range = std::ranges::lower_bound(ranges, take, {}, &TakeRange::last);
    return range != ranges.end() && range->first <= take;
}

TakeRange parse_range(std::string_view item, std::string_view flag, std::uint64_t least, std::uint64_t most) {
    const std::size_t dots = item.find("..");
    const std::uint64_t first = parse_count(item.substr(0, dots), flag, least, most);
    if (dots == std::string_view::npos) return {first, first};
    const std::uint64_t last = parse_count(item.substr(dots + 2), flag, least, most);
    if (last < first) fail_on(flag, "{} {} is empty; put the smaller number first", flag, quoted(item));
    return {first, last};
}

std::vector<std::uint64_t> parse_values(std::string_view text, std::string_view flag, std::uint64_t least,
                                        std::uint64_t most) {
    constexpr std::uint64_t most_values = 100'000;
    TakeRanges ranges;
    for (const std::string_view item : split(text, ',')) ranges.push_back(parse_range(item, flag, least, most));
    normalize(ranges);
    if (count_takes(ranges) > most_values) {
        fail_on<LimitError>(flag, "{} {} has more than {} values, the limit", flag, quoted(text), grouped(most_values));
    }
    std::vector<std::uint64_t> values;
    for (const TakeRange range : ranges) {
        for (std::uint64_t value = range.first; value <= range.last; ++value) values.push_back(value);
    }
    return values;
}

std::string values_text(const std::vector<std::uint64_t>& values) {
    TakeRanges ranges;
    for (const std::uint64_t value : values) append(ranges, {value, value});
    std::vector<std::string> items;
    for (const TakeRange range : ranges) {
        items.push_back(width(range) == 1 ? std::to_string(range.first)
                                          : fmt::format("{}..{}", range.first, range.last));
    }
    return join(items, ",");
}

}  // namespace stones
