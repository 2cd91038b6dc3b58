// On a ring the visited points form an arc, and the walker meets each new point by leaving the arc at one of its ends.
#include "chance/checks.hpp"
#include "chance/effort.hpp"
#include "chance/powers.hpp"

namespace stones {
namespace chance {
namespace {

constexpr std::uint64_t small_ring = 1000;

// What happens to a walker who stands at one end of the arc: the gambler's ruin.
template <class Number>
struct ArcEnd {
    Number outwards;  // The chance of a step out of the arc.
    Number inwards;
    Number leaves_here = outwards;
    Number crosses = inwards;  // The chance of leaving by the other end.
    Number steps = 1;

    // From the new end, a step inwards is a game on the old arc, which either comes back or crosses.
    void grow() {
        const Number decided = outwards + inwards * crosses;
        steps = (1 + inwards * steps) / decided;
        leaves_here = outwards / decided;
        crosses = inwards * crosses / decided;
    }
};

// Calls record(wait) for arcs of 1 point up to all but one.
template <class Number, class Record>
void each_wait(std::uint64_t points, const Number& forward, const Number& backward, const Record& record) {
    ArcEnd<Number> front{forward, backward};
    ArcEnd<Number> back{backward, forward};
    Number at_front = 1;
    Number at_back = 0;
    for (std::uint64_t arc = 1; arc < points; ++arc) {
        record(Number(at_front * front.steps + at_back * back.steps));
        const Number next_at_front = at_front * front.leaves_here + at_back * back.crosses;
        at_back = at_front * front.crosses + at_back * back.leaves_here;
        at_front = next_at_front;
        front.grow();
        back.grow();
        if constexpr (std::is_floating_point_v<Number>) {
            // Too small to matter to a wait of at least 1, and slow once they are subnormal.
            for (Number* chance : {&front.crosses, &back.crosses, &at_front, &at_back}) {
                if (*chance < 1e-100) *chance = 0;
            }
        }
    }
}

// Point k is last with a chance in proportion to forward^(k - 1) backward^(n - 1 - k).
WalkAnswer exact_ring(const RingWalk& walk, const Options& options) {
    const std::uint64_t n = walk.points;
    const auto points = static_cast<double>(n);
    const Rational backward = 1 - walk.forward;
    // The waits' denominators are the p^k - q^k, and their sum needs the least multiple of them all.
    const Integer larger = std::max(walk.forward.get_num(), backward.get_num());
    const double bits = larger == 1 ? 0 : static_cast<double>(mpz_sizeinbase(larger.get_mpz_t(), 2));
    const double words = 1 + points * bits / 64;
    const double sum_words = 1 + 0.2 * points * points * bits / 64;
    const double arc_cost = 20 * price::fraction(words) + sum_words * words;
    Meter meter(options, "an exact answer for this ring");
    meter.expect(points * arc_cost);
    meter.expect_memory(points * (400 + 64 * words));

    WalkAnswer answer{.exact = true, .last = {Quantity(Rational(0))}, .waits = {}, .cover_time = {}};
    Rational cover_time;
    each_wait(n, walk.forward, backward, [&](const Rational& wait) {
        meter.spend(arc_cost, {"points", answer.waits.size(), n});
        cover_time += wait;
        answer.waits.emplace_back(wait);
    });
    answer.cover_time = Quantity(cover_time);

    const Rational ratio = std::min(walk.forward, backward) / std::max(walk.forward, backward);
    Rational total;
    for (std::uint64_t k = 1; k < n; ++k) total = 1 + ratio * total;
    for (Rational share = 1 / total; answer.last.size() < n; share *= ratio) answer.last.emplace_back(share);
    if (walk.forward > backward) std::reverse(answer.last.begin() + 1, answer.last.end());
    return answer;
}

long double long_double_of(const Rational& chance) {
    const double head = chance.get_d();
    return static_cast<long double>(head) + Rational(chance - head).get_d();
}

WalkAnswer rounded_ring(const RingWalk& walk, const Options& options) {
    const std::uint64_t n = walk.points;
    require_memory(options, 2.0 * sizeof(Quantity) * static_cast<double>(n), "an answer for every point");
    const Rational backward = 1 - walk.forward;
    WalkAnswer answer;
    answer.waits.reserve(n);
    // The extra digits absorb the roundings of many millions of arcs.
    long double cover_time = 0;
    each_wait(n, long_double_of(walk.forward), long_double_of(backward), [&](long double wait) {
        if (answer.waits.size() % (1 << 16) == 0) checkpoint(options, {"points", answer.waits.size(), n});
        cover_time += wait;
        answer.waits.emplace_back(static_cast<double>(wait));
    });
    answer.cover_time = Quantity(static_cast<double>(cover_time));

    const Powers powers(mpf_class(Rational(std::min(walk.forward, backward) / std::max(walk.forward, backward)), 128),
                        n);
    long double total = 0;
    for (std::uint64_t k = 0; k + 1 < n; ++k) total += powers[k].to_double();
    answer.last.reserve(n);
    answer.last.emplace_back();
    for (std::uint64_t k = 0; k + 1 < n; ++k) {
        answer.last.push_back(to_quantity(powers[k] / ExtendedFloat(static_cast<double>(total))));
    }
    if (walk.forward > backward) std::reverse(answer.last.begin() + 1, answer.last.end());
    return answer;
}

}  // namespace
}  // namespace chance

WalkAnswer solve_walk(const RingWalk& walk, Arithmetic arithmetic, const Options& options) {
    chance::check(walk);
    announce_method(options, "the gambler's ruin on each arc of the ring");
    return chance::with_arithmetic(
        arithmetic, walk.points <= chance::small_ring, options,
        [&](const Options& allowed) { return chance::exact_ring(walk, allowed); },
        [&] { return chance::rounded_ring(walk, options); });
}

}  // namespace stones
