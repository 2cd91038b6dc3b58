#include "base/ranges.hpp"

#include <algorithm>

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

}  // namespace stones
