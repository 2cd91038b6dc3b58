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

/// "5" or "2..8", within the bounds. Throws InputError.
TakeRange parse_range(std::string_view item, std::string_view flag, std::uint64_t least, std::uint64_t most);
/// "2..8" or "2,4..6", ascending and without repeats.
std::vector<std::uint64_t> parse_values(std::string_view text, std::string_view flag, std::uint64_t least,
                                        std::uint64_t most);
/// The shortest text that parse_values() reads as these.
std::string values_text(const std::vector<std::uint64_t>& values);

}  // namespace stones
