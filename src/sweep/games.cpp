// A sweep over ranges of players and takes: what a game's designer wants to know about each game.
#include <stones/solve.hpp>

#include "base/fail.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "sweep/in_order.hpp"
#include "sweep/one_game.hpp"

namespace stones {
namespace {

Rules played_at_random(const Rules& rules) {
    Settings settings = rules.settings();
    settings.erase("random");
    settings.emplace("random", "all");
    return Rules(settings);
}

struct PileMeans {
    Payoffs payoff;
    std::optional<std::uint64_t> tied_piles = 0;

    void count_tie(std::optional<bool> determined) {
        if (!determined) tied_piles.reset();
        if (tied_piles && !*determined) ++*tied_piles;
    }
};

PileMeans means_over(const Rules& rules, const std::optional<PileSpan>& piles, const Options& options) {
    PileMeans means{Payoffs(rules.players())};
    if (!piles) {
        const Solution solution = solve(rules, options);
        means.payoff = solution.payoff;
        means.count_tie(solution.equilibria.determined);
        return means;
    }
    const auto add = [&](const Row& row) {
        for (Seat seat = 0; seat < rules.players(); ++seat) means.payoff[seat] += row.payoff[seat];
        means.count_tie(row.determined);
    };
    tabulate(rules, for_gmp(piles->first), for_gmp(piles->last), add, options);
    for (Rational& sum : means.payoff) sum /= for_gmp(piles->last - piles->first + 1);
    return means;
}

Fairness fairness_of(const Rules& rules, const std::optional<PileSpan>& piles, const Options& options) {
    if (piles) {
        // Exact odds gain digits with every pile. The factor was measured with takes of 1 to 5.
        const auto last = static_cast<double>(piles->last);
        require_work(options, 10.0 * rules.players() * last * last,
                     fmt::format("exact random play up to --pile {}", grouped(piles->last)));
    }
    // Random play comes first: it has no period to lean on, so it is the one to be refused.
    PileMeans random = means_over(played_at_random(rules), piles, options);
    PileMeans best = means_over(rules, piles, options);
    return {std::move(best.payoff), std::move(random.payoff), best.tied_piles};
}

GameRow study_game(const Sweep& sweep, std::uint64_t place, const Options& options) {
    const Sweep::Plan& plan = sweep.plan();
    GameRow game = plan.game_at(plan.dealt(place));
    const Rules rules = plan.rules_of(game);
    if (plan.piles || !rules.piles().empty()) game.fairness = fairness_of(rules, plan.piles, options);
    const Rules any_pile = rules.with_piles({});
    game.period = find_period(any_pile, options).period;
    const TieResult ties = find_first_tie(any_pile, options);
    game.first_tie = {ties.determined.has_value(), ties.first_tie};
    game.opener_beaten = opener_beaten_from(any_pile, options);
    return game;
}

}  // namespace

std::vector<GameRow> sweep_games(const Sweep& sweep, const Options& options, Stretch stretch) {
    if (sweep.kind() != Sweep::Kind::games) fail("this sweep is not over ranges; leave out --sets-up-to and --for");
    const Options one_game = options_for_one_game(sweep, options);
    std::vector<GameRow> games;
    in_order(
        sweep, stretch, options, [&](Stretch batch) { return study_game(sweep, batch.first, one_game); },
        [&](Stretch, GameRow game) { games.push_back(std::move(game)); });
    return games;
}

}  // namespace stones
