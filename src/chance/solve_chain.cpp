#include "chance/variance.hpp"

namespace stones {
namespace chance {
namespace {

template <class Number>
Absorption absorption_of(const AbsorbingChain& absorbing, const FrontPlan& plan, const Expectations<Number>& expected,
                         Meter& meter) {
    constexpr bool exact = std::is_same_v<Number, Rational>;
    const State size = absorbing.size();
    const std::vector<Number> endings = ending_chances(absorbing, expected);
    std::vector<Quantity> visits;
    visits.reserve(size);
    for (const Number& count : expected.visits) visits.push_back(to_quantity(count));
    // They sum to 1 but for rounding, which must not make the only ending 1.0000000000000002.
    const Number total = std::accumulate(endings.begin(), endings.end(), Number());

    const Quantity zero = to_quantity(Number());
    Absorption answer{exact, {}, among_transient(absorbing, std::move(visits), zero), zero, zero};
    for (const Number& ending : endings) answer.endings.push_back(to_quantity(Number(ending / total)));
    if (absorbing.start >= size) return answer;
    answer.steps = to_quantity(expected.ahead[absorbing.start]);
    if constexpr (exact) {
        answer.steps_variance =
            Quantity(variance_by_moments(expected.ahead[absorbing.start], visits_by_ahead(expected, meter)));
    } else {
        answer.steps_variance = to_quantity(rounded_variance(absorbing, plan, expected, meter));
    }
    return answer;
}

template <class Number>
Reach reach_of(const AbsorbingChain& absorbing, const Expectations<Number>& expected, Meter& meter) {
    const State miss = absorbing.size() + missed;
    Reach answer{.exact = std::is_same_v<Number, Rational>, .chance = to_quantity(Number()), .steps_given_reach = {}};
    if (absorbing.start == miss) return answer;
    answer.certain = !may_miss(absorbing);
    const Number chance = answer.certain ? Number(1) : std::min(expected.ahead[absorbing.start], Number(1));
    answer.chance = to_quantity(chance);
    // A visit counts towards a game that reaches a target just when a target is reached from there.
    answer.steps_given_reach = to_quantity(Number(visits_by_ahead(expected, meter) / chance));
    return answer;
}

template <class Summarise>
auto solve_absorbing(const AbsorbingChain& absorbing, Arithmetic arithmetic, const Options& options,
                     const Summarise& summarise) {
    Meter meter(options, "solving this chain");
    const FrontPlan plan = plan_fronts(absorbing.moves, meter);
    return with_arithmetic(
        arithmetic, absorbing.size() <= small_chain, options,
        [&](const Options& allowed) {
            announce_method(options, "sparse elimination modulo a prime, lifted to fractions and checked");
            Meter exact_meter(allowed, "solving this chain exactly");
            return summarise(plan, exact_expectations(absorbing, plan, exact_meter), exact_meter);
        },
        [&] {
            announce_method(options, "sparse elimination without subtraction (Grassmann, Taksar and Heyman)");
            return summarise(plan, rounded_expectations(absorbing, plan, meter), meter);
        });
}

}  // namespace
}  // namespace chance

Absorption solve_chain(const Chain& chain, Chain::State start, Arithmetic arithmetic, const Options& options) {
    const chance::AbsorbingChain absorbing = chance::absorbing_chain_of(chain, start, std::nullopt);
    return chance::solve_absorbing(absorbing, arithmetic, options,
                                   [&](const auto& plan, const auto& expected, Meter& meter) {
                                       return chance::absorption_of(absorbing, plan, expected, meter);
                                   });
}

Reach solve_reach(const Chain& chain, Chain::State start, std::span<const Chain::State> targets, Arithmetic arithmetic,
                  const Options& options) {
    const chance::AbsorbingChain absorbing = chance::absorbing_chain_of(chain, start, targets);
    return chance::solve_absorbing(absorbing, arithmetic, options,
                                   [&](const auto& /*plan*/, const auto& expected, Meter& meter) {
                                       return chance::reach_of(absorbing, expected, meter);
                                   });
}

}  // namespace stones
