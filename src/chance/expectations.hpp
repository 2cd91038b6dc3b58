// The two linear systems behind every answer about a chain. N is the fundamental matrix (I - Q)^-1.
#pragma once

#include "chance/absorbing_chain.hpp"
#include "chance/linear/fronts.hpp"

namespace stones::chance {

template <class Number>
struct Expectations {
    std::vector<Number> chances;  ///< Of each move.
    std::vector<Number> visits;   ///< The start's row of N.
    /// From each live state: the expected steps N 1 or, with targets, the chance of reaching one.
    std::vector<Number> ahead;
};

/// 320 bits, for the rare variance that a double's digits cannot show.
class Precise {
public:
    static constexpr int bits = 320;

    Precise() = default;
    explicit Precise(const Rational& exact) : value_(exact, bits) {}

    [[nodiscard]] bool is_zero() const { return value_ == 0; }
    [[nodiscard]] ExtendedFloat rounded() const { return ExtendedFloat(value_); }

    friend Precise operator*(Precise a, const Precise& b) { return a.value_ *= b.value_, a; }
    friend Precise operator/(Precise a, const Precise& b) { return a.value_ /= b.value_, a; }
    friend Precise operator-(Precise a, const Precise& b) { return a.value_ -= b.value_, a; }
    Precise& operator+=(const Precise& other) { return value_ += other.value_, *this; }

private:
    mpf_class value_{0, bits};
};

Expectations<Rational> exact_expectations(const AbsorbingChain& absorbing, const FrontPlan& plan, Meter& meter);
Expectations<Precise> precise_expectations(const AbsorbingChain& absorbing, const FrontPlan& plan, Meter& meter);
/// In doubles, and again in ExtendedFloat numbers if any operation leaves their range.
Expectations<ExtendedFloat> rounded_expectations(const AbsorbingChain& absorbing, const FrontPlan& plan, Meter& meter);

}  // namespace stones::chance
