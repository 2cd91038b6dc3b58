// Choosing between exact and floating arithmetic.
#pragma once

#include <string>

#include <stones/chance/quantity.hpp>

#include "base/meter.hpp"

namespace stones::chance {

/// Past this many states to eliminate, fractions are not tried unasked.
inline constexpr std::size_t small_chain = 2000;
/// Nor past this many steps: fractions grow by a few digits a step, and soon tell a reader nothing.
inline constexpr std::size_t longest_exact_unasked = 200;

/// exact(options) or floating(). Left to itself, it tries the first on a small allowance if the problem `is_small`.
template <class Exact, class Floating>
auto with_arithmetic(Arithmetic arithmetic, bool is_small, const Options& options, Exact exact, Floating floating) {
    if (arithmetic == Arithmetic::floating || (arithmetic == Arithmetic::automatic && !is_small)) return floating();
    Options allowed = options;
    if (arithmetic == Arithmetic::automatic)
        allowed.max_work = std::min<std::uint64_t>(options.max_work, allowance::exact_chances);
    try {
        return exact(allowed);
    } catch (const LimitError& error) {
        if (arithmetic == Arithmetic::automatic) return floating();
        throw LimitError(std::string(error.what()) + "\n--float needs less, and is right to 9 digits", "exact",
                         error.code());
    }
}

inline double words_of(const Rational& value) {
    return static_cast<double>(std::max(mpz_size(value.get_num_mpz_t()), mpz_size(value.get_den_mpz_t())));
}

template <class Rounded>
double product_cost(const Rounded& /*value*/) {
    return 1;
}
inline double product_cost(const Rational& value) { return 2 * price::fraction(words_of(value)); }

}  // namespace stones::chance
