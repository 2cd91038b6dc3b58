#include "chance/weight.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <numeric>
#include <utility>

#include "base/numbers.hpp"
#include "base/text.hpp"

namespace stones::chance {
namespace {

using TwoWords = __uint128_t;

constexpr int word_digits = 19;
constexpr auto powers_of_ten = [] {
    std::array<TwoWords, 2 * word_digits + 1> powers{1};
    for (std::size_t i = 1; i < powers.size(); ++i) powers[i] = 10 * powers[i - 1];
    return powers;
}();

template <class Whole>
bool read_whole(std::string_view text, Whole& value) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size();
}

}  // namespace

Weight::Weight(const Rational& exact) {
    if (exact.get_num().fits_ulong_p() && exact.get_den().fits_ulong_p()) {
        numerator_ = exact.get_num().get_ui();
        denominator_ = exact.get_den().get_ui();
    } else {
        long_ = std::make_shared<const Rational>(exact);
    }
}

// Returns whether the fields now hold the whole of the text's value.
bool Weight::read_decimal(std::string_view text) {
    constexpr int most_places = 300;
    constexpr int least_rounded_digits = 6;
    int exponent = text.ends_with('%') ? -2 : 0;
    if (exponent != 0) text.remove_suffix(1);
    if (text.size() > most_places) return false;
    std::uint64_t digits = 0;
    int significant = 0;
    int after_point = -1;
    bool any_digit = false;
    bool complete = true;
    for (; !text.empty() && text.front() != 'e' && text.front() != 'E'; text.remove_prefix(1)) {
        const char c = text.front();
        if (!is_digit(c)) {
            if ((c != '.' && c != ',') || after_point >= 0) return false;
            after_point = 0;
        } else if (any_digit = true; significant < word_digits) {
            digits = 10 * digits + static_cast<unsigned>(c - '0');
            significant += digits != 0 ? 1 : 0;
            after_point += after_point >= 0 ? 1 : 0;
        } else {
            complete = complete && c == '0';
            exponent += after_point < 0 ? 1 : 0;
        }
    }
    short written_exponent = 0;
    if (!text.empty() && !read_whole(text.substr(text.substr(1).starts_with("+0") ? 2 : 1), written_exponent))
        return false;
    const int places = std::max(after_point, 0) - exponent - written_exponent;
    if (!any_digit || places < 0 || places > most_places) return false;
    numerator_ = digits;
    places_ = places;
    maybe_rounded_ = std::max(significant, after_point) >= least_rounded_digits;
    return complete;
}

std::optional<Weight> Weight::parse(std::string_view text, std::string_view where) {
    Weight weight;
    if (weight.read_decimal(text)) return weight;
    const std::size_t slash = text.find('/');
    if (slash != std::string_view::npos && read_whole(text.substr(0, slash), weight.numerator_) &&
        read_whole(text.substr(slash + 1), weight.denominator_) && weight.denominator_ != 0) {
        return weight;
    }
    if (std::ranges::none_of(text, is_digit)) return std::nullopt;
    std::string pointed(text);
    std::ranges::replace(pointed, ',', '.');
    const std::optional<Rational> exact = try_rational(pointed, where);
    if (!exact) return std::nullopt;
    if (!weight.maybe_rounded_) return Weight(*exact);
    weight.long_ = std::make_shared<const Rational>(*exact);
    return weight;
}

Rational Weight::exact() const {
    if (long_) return *long_;
    Rational value(for_gmp(numerator_));
    mpz_ui_pow_ui(value.get_den_mpz_t(), 10, places_);
    value.get_den() *= for_gmp(denominator_);
    value.canonicalize();
    return value;
}

ExtendedFloat Weight::rounded() const {
    if (long_) return ExtendedFloat(*long_);
    const double power = places_ <= word_digits
                             ? static_cast<double>(static_cast<std::uint64_t>(powers_of_ten[places_]))
                             : std::pow(10.0, places_);
    return ExtendedFloat(static_cast<double>(numerator_) / (static_cast<double>(denominator_) * power));
}

// So close a fraction is a convergent of x's continued fraction (Legendre), and Euclid's remainder is its error.
std::optional<Weight> Weight::unrounded() const {
    if (!maybe_rounded_ || numerator_ == 0 || places_ >= std::ssize(powers_of_ten)) return std::nullopt;
    const double tolerance = std::max(0.5, 0x1p-52 * static_cast<double>(numerator_));  // In last places.
    const double largest_q = std::sqrt(0.01 * static_cast<double>(powers_of_ten[places_]) / tolerance);
    TwoWords dividend = numerator_;
    TwoWords divisor = powers_of_ten[places_];
    std::array<TwoWords, 2> p{0, 1};
    std::array<TwoWords, 2> q{1, 0};
    for (;;) {
        const TwoWords quotient = dividend / divisor;
        dividend = std::exchange(divisor, dividend - quotient * divisor);
        p = {p[1], quotient * p[1] + p[0]};
        q = {q[1], quotient * q[1] + q[0]};
        if (q[1] >= static_cast<std::uint64_t>(std::ceil(largest_q))) return std::nullopt;
        const auto denominator = static_cast<std::uint64_t>(q[1]);
        if (static_cast<double>(static_cast<std::uint64_t>(divisor)) > tolerance * static_cast<double>(denominator))
            continue;
        Weight fraction;
        fraction.numerator_ = static_cast<std::uint64_t>(p[1]);
        fraction.denominator_ = denominator;
        return fraction;
    }
}

bool Weight::sum_to_one(std::span<const Weight> weights) {
    std::uint64_t denominator = 1;
    int places = 0;
    bool fits = true;
    for (const Weight& weight : weights) {
        places = std::max(places, weight.places_);
        fits = fits && !weight.long_ &&
               (weight.denominator_ == 1 ||
                !__builtin_mul_overflow(denominator / std::gcd(denominator, weight.denominator_), weight.denominator_,
                                        &denominator));
    }
    TwoWords missing = 0;
    if (!fits || places >= std::ssize(powers_of_ten) ||
        __builtin_mul_overflow(powers_of_ten[places], denominator, &missing)) {
        return exact_sum(weights) == 1;
    }
    for (const Weight& weight : weights) {
        TwoWords term = TwoWords{weight.numerator_} * (denominator / weight.denominator_);
        if (__builtin_mul_overflow(term, powers_of_ten[places - weight.places_], &term) || term > missing) return false;
        missing -= term;
    }
    return missing == 0;
}

Rational exact_sum(std::span<const Weight> weights) {
    Rational sum;
    for (const Weight& weight : weights) sum += weight.exact();
    return sum;
}

ExtendedFloat rounded_sum(std::span<const Weight> weights) {
    ExtendedFloat sum;
    for (const Weight& weight : weights) sum += weight.rounded();
    return sum;
}

}  // namespace stones::chance
