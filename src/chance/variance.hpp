// The variance of a game's length in floating point, where E[T^2] - E[T]^2 may cancel every digit.
#pragma once

#include "chance/expectations.hpp"

namespace stones::chance {

/// E[T^2] is twice the sum of visits * ahead, less E[T].
template <class Number>
Number variance_by_moments(const Number& steps, const Number& visits_by_ahead) {
    return Number(2) * visits_by_ahead - steps - steps * steps;
}

template <class Number>
Number visits_by_ahead(const Expectations<Number>& expected, Meter& meter) {
    Number sum{};
    for (std::size_t i = 0; i < expected.visits.size(); ++i) {
        sum += expected.visits[i] * expected.ahead[i];
        if constexpr (std::is_same_v<Number, Rational>) {
            meter.spend(2 * price::fraction(words_of(sum)), {"fractions", i, expected.visits.size()});
        }
    }
    return sum;
}

/// For a chain without targets whose start is live. It tries ever dearer ways until one keeps enough digits.
ExtendedFloat rounded_variance(const AbsorbingChain& absorbing, const FrontPlan& plan,
                               const Expectations<ExtendedFloat>& expected, Meter& meter);

}  // namespace stones::chance
