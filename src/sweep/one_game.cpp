#include "sweep/one_game.hpp"

#include <algorithm>

#include <stones/collude.hpp>
#include <stones/grundy.hpp>
#include <stones/solve.hpp>

#include "base/numbers.hpp"
#include "base/ranges.hpp"
#include "rules/extras.hpp"
#include "rules/traits.hpp"
#include "sweep/plan.hpp"

namespace stones {

std::optional<Period> period_of_set(const Sweep& sweep, TakeBits takes, const Options& options) {
    if (!sweep.plan().grundy) return find_period(sweep.plan().rules_of(takes), options).period;
    TakeRanges ranges;
    for (const Take take : takes_in(takes)) append(ranges, {take, take});
    return GrundyValues(HeapGame::subtraction(std::move(ranges)), 0, PeriodSearch::full, options).period();
}

std::optional<Period> period_of_game(const Sweep& sweep, const Rules& rules, const Options& options) {
    if (!sweep.plan().grundy) return find_period(rules, options).period;
    return GrundyValues(HeapGame::subtraction(rules.takes(0), rules.except()), 0, PeriodSearch::full, options).period();
}

Onset opener_beaten_from(const Rules& rules, const Options& options) {
    if (!rules.teams().empty() || has_random_seats(rules) || !is_paid_by_list(rules)) return {};
    const std::vector<Seat> opener{rules.first()};
    const std::optional<Period> period = find_coalition_period(rules, opener, options).period;
    if (!period) return {};
    Onset onset{true, std::nullopt};
    if (period->length > 1) return onset;
    // The preperiod is the least, so the pile before it has another value.
    const auto judge = [&](const CoalitionRow& row) {
        if (row.guaranteed == std::ranges::min(rules.payoffs())) onset.pile = period->preperiod;
    };
    tabulate_coalition(rules, opener, for_gmp(period->preperiod), for_gmp(period->preperiod), judge, options);
    return onset;
}

}  // namespace stones
