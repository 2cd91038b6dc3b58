#include "base/numbers.hpp"

#include <algorithm>
#include <cmath>

#include "base/fail.hpp"
#include "base/text.hpp"

namespace stones {
namespace {

static_assert(sizeof(unsigned long) == sizeof(std::uint64_t), "GMP's unsigned long must hold a pile");

[[noreturn]] void too_long(std::string_view text, std::string_view where) {
    fail_on<LimitError>(where, "{}: {} has more than {} digits, which is the limit", where, quoted(text),
                        grouped(max_digits));
}

// Digits, with single underscores between them.
std::optional<std::string> plain_digits(std::string_view text) {
    if (text.starts_with('_') || text.ends_with('_') || text.find("__") != std::string_view::npos) return {};
    std::string digits;
    for (const char c : text) {
        if (is_digit(c)) {
            digits += c;
        } else if (c != '_') {
            return {};
        }
    }
    return digits;
}

// Removes a leading sign, and says whether it was a minus. Word processors turn "-" into U+2212.
bool take_sign(std::string_view& text) {
    for (const std::string_view sign : {"-", "\u2212", "+"}) {
        if (!text.starts_with(sign)) continue;
        text.remove_prefix(sign.size());
        return sign != "+";
    }
    return false;
}

Integer power(const Integer& base, std::uint64_t exponent) {
    Integer result;
    mpz_pow_ui(result.get_mpz_t(), base.get_mpz_t(), exponent);
    return result;
}

std::optional<Rational> try_power(std::string_view text, std::size_t caret, std::string_view where) {
    const auto base_digits = plain_digits(text.substr(0, caret));
    const auto exponent_digits = plain_digits(text.substr(caret + 1));
    if (!base_digits || !exponent_digits || base_digits->empty() || exponent_digits->empty()) return {};
    const Integer base(*base_digits, 10);
    const Integer exponent(*exponent_digits, 10);
    if (base <= 1) return Rational(exponent == 0 ? Integer(1) : base);
    if (exponent * (mpz_sizeinbase(base.get_mpz_t(), 2) - 1) > 4 * max_digits) too_long(text, where);
    return Rational(power(base, exponent.get_ui()));
}

std::optional<Rational> try_decimal(std::string_view text, std::string_view where) {
    const std::string_view mantissa = text.substr(0, text.find_first_of("eE"));
    const std::size_t point = mantissa.find('.');
    const auto whole = plain_digits(mantissa.substr(0, point));
    const auto fraction = plain_digits(point == std::string_view::npos ? "" : mantissa.substr(point + 1));
    if (!whole || !fraction || (whole->empty() && fraction->empty())) return {};

    Integer exponent;
    if (mantissa.size() < text.size()) {
        std::string_view rest = text.substr(mantissa.size() + 1);
        const bool negative = take_sign(rest);
        const auto digits = plain_digits(rest);
        if (!digits || digits->empty()) return {};
        exponent = Integer(*digits, 10) * (negative ? -1 : 1);
    }
    if (abs(exponent) > max_digits) too_long(text, where);
    const long shift = exponent.get_si() - static_cast<long>(fraction->size());
    const Rational digits(Integer(*whole + *fraction, 10));
    const Rational scale(power(10, static_cast<std::uint64_t>(std::labs(shift))));
    return shift < 0 ? Rational(digits / scale) : Rational(digits * scale);
}

std::optional<Rational> try_unsigned(std::string_view text, std::string_view where) {
    if (text.size() > 2 * max_digits) too_long(text, where);
    const std::size_t caret = text.find('^');
    auto value = caret == std::string_view::npos ? try_decimal(text, where) : try_power(text, caret, where);
    static const Integer largest = power(10, max_digits);
    if (value && *value > largest) too_long(text, where);
    return value;
}

}  // namespace

std::optional<Rational> try_rational(std::string_view text, std::string_view where) {
    text = trim(text);
    const bool negative = take_sign(text);
    const bool percent = text.ends_with('%');
    if (percent) text.remove_suffix(1);
    const std::size_t slash = text.find('/');
    auto value = try_unsigned(trim(text.substr(0, slash)), where);
    if (!value) return {};
    if (slash != std::string_view::npos) {
        const auto divisor = try_unsigned(trim(text.substr(slash + 1)), where);
        if (!divisor || *divisor == 0) return {};
        *value /= *divisor;
    }
    if (percent) *value /= 100;
    if (negative) *value = -*value;
    return value;
}

Rational parse_rational(std::string_view text, std::string_view where) {
    if (auto value = try_rational(text, where)) return *value;
    if (trim(text).ends_with("/0"))
        fail_on(where, "{}: {} divides by zero; give a number such as 1/3", where, quoted(text));
    fail_on(where, "{}: {} is not a number; write it like -1, 0.5, 1/3 or 25%", where, quoted(text));
}

Rational parse_probability(std::string_view text, std::string_view where) {
    Rational value = parse_rational(text, where);
    if (value < 0 || value > 1)
        fail_on(where, "{}: {} is not a probability; give one from 0 to 1", where, quoted(text));
    return value;
}

Integer parse_whole(std::string_view text, std::string_view where) {
    std::string_view digits = trim(text);
    const bool negative = take_sign(digits);
    const auto value = try_unsigned(digits, where);
    if (!value && digits.find('-') != std::string_view::npos) {
        fail_on(where, "{}: {} is not a whole number; a list is written 1,2,3, and a range, where it is allowed, 1..3",
                where, quoted(text));
    }
    if (!value || value->get_den() != 1) {
        fail_on(where, "{}: {} is not a whole number; write it like 15, 1_000, 1e6 or 10^6", where, quoted(text));
    }
    if (negative && *value != 0)
        fail_on(where, "{}: {} is negative; give a number without a minus", where, quoted(text));
    return value->get_num();
}

std::uint64_t parse_count(std::string_view text, std::string_view where, std::uint64_t least, std::uint64_t most) {
    const Integer value = parse_whole(text, where);
    if (value >= for_gmp(least) && value <= for_gmp(most)) return value.get_ui();
    if (value < for_gmp(least) && most == std::numeric_limits<std::uint64_t>::max()) {
        fail_on(where, "{}: {} is too small; give {} or more", where, quoted(text), grouped(least));
    }
    fail_on(where, "{}: {} is out of range; give a number from {} to {}", where, quoted(text), grouped(least),
            grouped(most));
}

std::uint64_t parse_size(std::string_view text, std::string_view where) {
    std::string number = lower_case(trim(text));
    if (number.ends_with('b')) number.resize(number.size() - (number.ends_with("ib") ? 2 : 1));
    const std::size_t unit = number.empty() ? std::string_view::npos : std::string_view("kmgt").find(number.back());
    if (unit != std::string_view::npos) number.pop_back();
    const auto value = try_unsigned(trim(number), where);
    if (!value || *value == 0) fail_on(where, "{}: {} is not a size; write it like 500M or 4G", where, quoted(text));
    const Rational bytes = *value * power(1024, unit == std::string_view::npos ? 0 : unit + 1);
    return at_most(Integer(bytes), std::uint64_t{1} << 62);
}

Rational as_typed(double number) {
    if (!std::isfinite(number))
        fail_on<LimitError>("--float", "a value of this game is too large for floating point; give --exact");
    return parse_rational(fmt::format("{:.15g}", number), "a value");
}

}  // namespace stones
