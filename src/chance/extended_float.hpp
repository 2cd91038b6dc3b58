// A double with an exponent of its own, for chances such as 1e-200000 and waits such as 1e+400.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

#include <stones/chance/quantity.hpp>

namespace stones::chance {

/// The value is scaled * 2^(512 * band), with 2^-256 <= |scaled| < 2^256. The bands are so broad that most sums
/// need no shift, and an operation costs little more than a double's. Each rounds once, as a double's does.
class ExtendedFloat {
public:
    ExtendedFloat() = default;
    /// It must be finite.
    explicit ExtendedFloat(double value) : ExtendedFloat(value, 0) {}
    explicit ExtendedFloat(const Rational& exact);
    explicit ExtendedFloat(const mpf_class& precise);

    /// significand * 2^exponent, for a significand below 2^512.
    static ExtendedFloat with_exponent(double significand, std::int64_t exponent) {
        return {significand * power_of_two(exponent & (band_bits - 1)),
                exponent >> std::countr_zero(unsigned{band_bits})};
    }

    /// log2 of its size, rounded down. For 0 it is below any other.
    [[nodiscard]] std::int64_t exponent() const {
        return band_ * band_bits + (std::bit_cast<std::int64_t>(scaled_) >> 52 & 0x7ff) - 1023;
    }
    /// Divided by 2^shift, which must be within 700 of exponent().
    [[nodiscard]] double over_power_of_two(std::int64_t shift) const {
        return scaled_ * power_of_two(band_ * band_bits - shift);
    }

    [[nodiscard]] bool is_zero() const { return scaled_ == 0; }
    /// 0 or infinity when it does not fit.
    [[nodiscard]] double to_double() const { return band_ == 0 ? scaled_ : to_quantity().to_double(); }
    [[nodiscard]] Quantity to_quantity() const { return Quantity(scaled_, band_ * band_bits); }

    friend ExtendedFloat operator*(const ExtendedFloat& a, const ExtendedFloat& b) {
        return {a.scaled_ * b.scaled_, a.band_ + b.band_};
    }
    friend ExtendedFloat operator/(const ExtendedFloat& a, const ExtendedFloat& b) {
        return {a.scaled_ / b.scaled_, a.band_ - b.band_};
    }
    friend ExtendedFloat operator-(const ExtendedFloat& a, const ExtendedFloat& b) {
        return a + ExtendedFloat(-b.scaled_, b.band_);
    }
    friend ExtendedFloat operator+(const ExtendedFloat& a, const ExtendedFloat& b) {
        if (a.band_ == b.band_) return {a.scaled_ + b.scaled_, a.band_};
        const ExtendedFloat& high = a.band_ > b.band_ ? a : b;
        const ExtendedFloat& low = a.band_ > b.band_ ? b : a;
        return high.band_ - low.band_ > 1 ? high : ExtendedFloat(high.scaled_ + low.scaled_ * 0x1p-512, high.band_);
    }
    ExtendedFloat& operator+=(const ExtendedFloat& other) { return *this = *this + other; }
    friend bool operator<(const ExtendedFloat& a, const ExtendedFloat& b) { return (a - b).scaled_ < 0; }

private:
    static constexpr std::int64_t band_bits = 512;
    // Below every other band, so that a sum ignores it.
    static constexpr std::int64_t zero_band = -(std::int64_t{1} << 50);

    static double power_of_two(std::int64_t exponent) { return std::bit_cast<double>((exponent + 1023) << 52); }

    ExtendedFloat(double scaled, std::int64_t band) : scaled_(scaled), band_(scaled == 0 ? zero_band : band) {
        for (; std::abs(scaled_) < 0x1p-256 && scaled_ != 0; --band_) scaled_ *= 0x1p512;
        for (; std::abs(scaled_) >= 0x1p256; ++band_) scaled_ *= 0x1p-512;
    }

    double scaled_ = 0;
    std::int64_t band_ = zero_band;
};

// One spelling for the types that the solvers are written over.
inline Quantity to_quantity(const ExtendedFloat& value) { return value.to_quantity(); }
inline Quantity to_quantity(const Rational& value) { return Quantity(value); }
inline Quantity to_quantity(double value) { return Quantity(value); }

}  // namespace stones::chance
