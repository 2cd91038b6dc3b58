// A chance or an expectation, exact or rounded.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include <stones/number.hpp>

namespace stones {

enum class Arithmetic {
    automatic,  ///< Exact for a small problem, floating for a large one. The choice never depends on a clock.
    exact,
    floating,  ///< Right to 1e-9 relative, however small or large the value.
};

/// Only a reward can be negative. It has an exponent of its own, so that 1e-200000 is not rounded to 0.
class Quantity {
public:
    /// A rounded 0.
    Quantity() = default;
    explicit Quantity(Rational exact);
    /// The rounded value significand * 2^exponent.
    explicit Quantity(double significand, std::int64_t exponent = 0);

    /// Null when the value is rounded.
    [[nodiscard]] const Rational* exact() const { return exact_.get(); }
    [[nodiscard]] bool is_zero() const { return significand_ == 0; }

    /// 0 or infinity when the value is beyond the range of a double.
    [[nodiscard]] double to_double() const;
    /// As printf's %g writes it, with 1 to 15 significant digits, and any exponent: "0.4545", "9.202e-210000".
    [[nodiscard]] std::string decimal(int digits) const;

private:
    double significand_ = 0;  // 0, or from 1/2 up to 1.
    std::int64_t exponent_ = 0;
    std::shared_ptr<const Rational> exact_;
};

}  // namespace stones
