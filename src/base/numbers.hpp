// Reading numbers as people type them. `where` starts each error message: a flag, or a file and line.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>

#include <stones/number.hpp>

namespace stones {

/// 10^10000 is the largest number that may be typed; more is a LimitError.
inline constexpr std::size_t max_digits = 10'000;

/// A whole number, 0 or more: 1000000, 1_000_000, 1e6, 2.5e6 or 10^6. A leading zero means nothing.
Integer parse_whole(std::string_view text, std::string_view where);

/// The same, between two bounds. Outside them it is an InputError.
std::uint64_t parse_count(std::string_view text, std::string_view where, std::uint64_t least = 0,
                          std::uint64_t most = std::numeric_limits<std::uint64_t>::max());

/// -1, 0.5, 1e-3, 1/3 or 25%, read exactly. Empty when the text is none of these, or divides by zero.
std::optional<Rational> try_rational(std::string_view text, std::string_view where);
Rational parse_rational(std::string_view text, std::string_view where);
Rational parse_probability(std::string_view text, std::string_view where);

/// A result in floating point, without its last digits, which are noise. Throws LimitError unless it is finite.
Rational as_typed(double number);

/// Bytes: 500000, 100M, 1.5G or 4GiB, in powers of 1024.
std::uint64_t parse_size(std::string_view text, std::string_view where);

/// A count as gmpxx takes it. It has no overloads for `long long`, which is what uint64_t is on macOS.
constexpr unsigned long for_gmp(std::uint64_t count) {
    static_assert(sizeof(unsigned long) == sizeof(std::uint64_t));
    return count;
}

/// The number, or `cap` when it is larger. It must not be negative.
inline std::uint64_t at_most(const Integer& number, std::uint64_t cap) {
    return number.fits_ulong_p() && number.get_ui() < cap ? number.get_ui() : cap;
}

}  // namespace stones
