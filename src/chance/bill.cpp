// The visits v(k) to the seat k places after the start satisfy v(k) = [k = 0] + right v(k - 1) + left v(k + 1),
// round a ring of n seats. That is a linear recurrence, solved here in whole numbers and by its two roots.
#include "chance/chain_data.hpp"
#include "chance/checks.hpp"
#include "chance/effort.hpp"
#include "chance/powers.hpp"

namespace stones {
namespace chance {
namespace {

constexpr std::uint64_t small_table = 1000;

BillAnswer blank_answer(const Bill& bill, bool exact) {
    const Rational turns = 1 / bill.stop();
    const auto quantity = [&](const Rational& value) {
        return exact ? Quantity(value) : to_quantity(ExtendedFloat(value));
    };
    return {exact, std::vector<Quantity>(bill.players), std::vector<Quantity>(bill.players), quantity(turns),
            quantity(turns * (turns - 1))};
}

// With left = L/d and right = R/d, let U(0) = 0, U(1) = 1 and U(k + 1) = d U(k) - L R U(k - 1).
// Then v(k) is in proportion to R^k U(n - k) + L^(n - k) U(k).
BillAnswer exact_bill(const Bill& bill, const Options& options) {
    const std::size_t n = bill.players;
    const Integer scale = lcm(bill.left.get_den(), bill.right.get_den());
    const Integer left(bill.left * scale);
    const Integer right(bill.right * scale);
    const auto seats = static_cast<double>(n);
    const double words = 1 + seats * static_cast<double>(mpz_sizeinbase(scale.get_mpz_t(), 2)) / 64;
    Meter meter(options, "an exact answer for every seat");
    meter.expect_memory(seats * (400 + 48 * words));
    meter.expect(seats * price::fraction(words));

    std::vector<Integer> u{0, 1};
    while (u.size() <= n) u.emplace_back(scale * u.back() - left * right * u[u.size() - 2]);
    std::vector<Integer> shares(n);
    Integer right_power = 1;
    Integer left_power = left;
    for (std::size_t k = 0; k < n; ++k, right_power *= right, left_power *= left) {
        meter.spend(price::fraction(words) / 8, {"seats"});
        shares[k] += right_power * u[n - k];
        shares[n - 1 - k] += left_power * u[n - 1 - k];
    }
    const Integer total = std::accumulate(shares.begin(), shares.end(), Integer());

    BillAnswer answer = blank_answer(bill, true);
    for (std::size_t k = 0; k < n; ++k) {
        meter.spend(price::fraction(words) * 7 / 8, {"seats", k, n});
        const std::size_t seat = (bill.start + k) % n;
        if (left == right && 2 * k > n) {
            const std::size_t mirror = (bill.start + n - k) % n;
            answer.win[seat] = answer.win[mirror];
            answer.visits[seat] = answer.visits[mirror];
            continue;
        }
        Rational win(shares[k], total);
        win.canonicalize();
        answer.visits[seat] = Quantity(Rational(win * *answer.turns.exact()));
        answer.win[seat] = Quantity(std::move(win));
    }
    return answer;
}

// With D = sqrt(1 - 4 left right), a = 2 right / (1 + D) and b = 2 left / (1 + D):
// D v(k) = a^k / (1 - a^n) + b^(n - k) / (1 - b^n).
BillAnswer rounded_bill(const Bill& bill, const Options& options) {
    const std::size_t n = bill.players;
    require_memory(options, 2.0 * sizeof(Quantity) * static_cast<double>(n), "an answer for every seat");
    const Rational stop = bill.stop();
    // 1 - a is at least `stop`, so this many bits survive the subtractions.
    const mp_bitcnt_t bits = 128 + mpz_sizeinbase(stop.get_den_mpz_t(), 2);
    const auto precise = [&](const auto& value) { return mpf_class(value, bits); };
    const mpf_class root = precise(sqrt(precise(Rational(1 - 4 * bill.left * bill.right))));
    const auto series = [&](const Rational& chance) {
        const mpf_class ratio = precise(2 * precise(chance) / (1 + root));
        mpf_class lap = precise(0);
        mpf_pow_ui(lap.get_mpf_t(), ratio.get_mpf_t(), n);
        return std::pair(ExtendedFloat(precise(1 / (root * (1 - lap)))), Powers(mpf_class(ratio, 128), n));
    };
    const auto [right_scale, right_powers] = series(bill.right);
    const auto [left_scale, left_powers] = series(bill.left);

    BillAnswer answer = blank_answer(bill, false);
    const ExtendedFloat keep(stop);
    for (std::size_t k = 0; k < n; ++k) {
        if (k % (1 << 16) == 0) checkpoint(options, {"seats", k, n});
        const ExtendedFloat visits = right_scale * right_powers[k] + left_scale * left_powers[n - k];
        answer.visits[(bill.start + k) % n] = to_quantity(visits);
        answer.win[(bill.start + k) % n] = to_quantity(std::min(visits * keep, ExtendedFloat(1)));
    }
    return answer;
}

}  // namespace
}  // namespace chance

BillAnswer solve_bill(const Bill& bill, Arithmetic arithmetic, const Options& options) {
    chance::check(bill);
    announce_method(options, "the closed form for a ring");
    return chance::with_arithmetic(
        arithmetic, bill.players <= chance::small_table, options,
        [&](const Options& allowed) { return chance::exact_bill(bill, allowed); },
        [&] { return chance::rounded_bill(bill, options); });
}

Chain bill_chain(const Bill& bill, const Options& options) {
    chance::check(bill);
    const auto n = static_cast<Chain::State>(bill.players);
    const double words = chance::words_of(bill.left) + chance::words_of(bill.right);
    require_memory(options, n * (1000 + 100 * words), "the bill as a chain");
    const Rational stop = bill.stop();
    std::vector<Chain::Move> moves;
    for (Chain::State seat = 0; seat < n; ++seat) {
        moves.push_back({seat, (seat + n - 1) % n, bill.left});
        moves.push_back({seat, (seat + 1) % n, bill.right});
        moves.push_back({seat, n + seat, stop});
    }
    return {2 * bill.players, moves};
}

Lengths bill_lengths(const Bill& bill, const LengthPlan& plan, const Options& options) {
    chance::check(bill);
    // Every holder stops alike, so one seat does as well as many.
    return chain_lengths(bill_chain({1, 0, bill.left, bill.right}, options), 0, std::nullopt, plan, options);
}

}  // namespace stones
