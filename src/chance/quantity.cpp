#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

#include <stones/chance/quantity.hpp>

#include "chance/extended_float.hpp"

namespace stones {
namespace {

struct Binary {
    double significand = 0;
    long exponent = 0;
};

Binary nearest_binary(const mpf_class& precise) {
    Binary binary;
    binary.significand = mpf_get_d_2exp(&binary.exponent, precise.get_mpf_t());
    // GMP truncates. That would show (0.1 as 0.09999999999999999), and add up over a million factors.
    mpf_class scaled(0, 128);
    const auto shift = binary.exponent < 0 ? mpf_mul_2exp : mpf_div_2exp;
    shift(scaled.get_mpf_t(), precise.get_mpf_t(), std::labs(binary.exponent));
    scaled -= binary.significand;
    binary.significand += scaled.get_d();
    return binary;
}

std::string with_digits(double value, int digits) {
    std::array<char, 32> text{};
    return {text.data(),
            std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::general, digits).ptr};
}

}  // namespace

chance::ExtendedFloat::ExtendedFloat(const mpf_class& precise) {
    const Binary binary = nearest_binary(precise);
    *this = with_exponent(binary.significand, binary.exponent);
}

chance::ExtendedFloat::ExtendedFloat(const Rational& exact) : ExtendedFloat(mpf_class(exact, 128)) {}

Quantity::Quantity(Rational exact) : Quantity(chance::ExtendedFloat(exact).to_quantity()) {
    exact_ = std::make_shared<const Rational>(std::move(exact));
}

Quantity::Quantity(double significand, std::int64_t exponent) {
    int shift = 0;
    significand_ = std::frexp(significand, &shift);
    exponent_ = significand == 0 ? 0 : exponent + shift;
}

double Quantity::to_double() const {
    return std::ldexp(significand_, static_cast<int>(std::clamp<std::int64_t>(exponent_, -5000, 5000)));
}

std::string Quantity::decimal(int digits) const {
    using Limits = std::numeric_limits<double>;
    digits = std::clamp(digits, 1, Limits::digits10);
    if (exponent_ >= Limits::min_exponent && exponent_ <= Limits::max_exponent) return with_digits(to_double(), digits);

    if (significand_ < 0) return "-" + Quantity(-significand_, exponent_).decimal(digits);
    // log10(2) in two parts, because the whole part of the product takes up many of a double's digits.
    constexpr double log_head = 0.3010299956639812;
    constexpr double log_tail = -2.8037281277851704e-18;
    const auto bits = static_cast<double>(exponent_);
    const double product = bits * log_head;
    const double whole = std::floor(product);
    const double fraction = (product - whole) + (std::fma(bits, log_head, -product) + bits * log_tail);
    const double leading = significand_ * std::pow(10.0, fraction);

    std::string text = with_digits(leading < 1 ? 10 * leading : leading, digits);
    auto power = static_cast<std::int64_t>(whole) - (leading < 1 ? 1 : 0);
    if (text == "10" || text == "1e+01") {
        text = "1";
        ++power;
    }
    text += power < 0 ? "e" : "e+";
    return text += std::to_string(power);
}

}  // namespace stones
