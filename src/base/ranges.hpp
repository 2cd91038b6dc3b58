// Sets of takes as ranges.
#pragma once

#include <stones/take_set.hpp>

namespace stones {

/// Sorts the ranges, and joins those that overlap or touch.
void normalize(TakeRanges& ranges);

TakeRanges without(const TakeRanges& ranges, const TakeRanges& removed);

inline std::uint64_t width(TakeRange range) { return range.last - range.first + 1; }
std::uint64_t count_takes(const TakeRanges& ranges);
bool contains(const TakeRanges& ranges, Take take);

/// Adds a range above all the others, joining it to the last where they touch.
inline void append(TakeRanges& ranges, TakeRange range) {
    if (!ranges.empty() && ranges.back().last + 1 == range.first) {
        ranges.back().last = range.last;
    } else {
        ranges.push_back(range);
    }
}

}  // namespace stones
