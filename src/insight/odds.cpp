// The chance of each result for each seat, where an answer gives only expected payoffs.
#include <algorithm>

#include "insight/remarks.hpp"

namespace stones {
namespace {

// Selfish play with onlookers. For each seat and result there is one who never moves, and is paid 1 when that seat has
// that result; so what an onlooker expects is a chance.
class WithOnlookers final : public BestPlay {
public:
    WithOnlookers(const Preferences& preferences, const GameTraits& traits, Meter& meter)
        : BestPlay(with_room(Objective(preferences), traits), meter),
          players_(preferences.players()),
          results_(traits.results) {}

    [[nodiscard]] Seat onlooker(Seat seat, std::size_t result) const {
        return seat + players_ * static_cast<int>(result + 1);
    }
    [[nodiscard]] bool is_plain_selfish() const override { return false; }

    ValueId paid(ValueId value, std::span<const Prize> prizes) override {
        std::vector<Prize> all(prizes.begin(), prizes.end());
        for (const Prize& prize : prizes) {
            all.push_back({onlooker(prize.seat, std::ranges::find(results_, prize.amount) - results_.begin()), 1});
        }
        return BestPlay::paid(value, all);
    }

    ValueId reseated(ValueId value, std::span<const Seat> from, std::span<const Seat> to) override {
        return BestPlay::reseated(value, with_onlookers(from), with_onlookers(to));
    }

private:
    static Objective with_room(Objective objective, const GameTraits& traits) {
        objective.is_exact = traits.is_exact;
        objective.tolerance = traits.tolerance;
        objective.amounts *= static_cast<int>(traits.results.size() + 1);
        while (std::ssize(objective.players) < objective.amounts)
            objective.players.push_back({static_cast<int>(objective.players.size()), {}});
        return objective;
    }

    [[nodiscard]] std::vector<Seat> with_onlookers(std::span<const Seat> seats) const {
        std::vector<Seat> all(seats.begin(), seats.end());
        for (std::size_t result = 0; result < results_.size(); ++result) {
            for (const Seat seat : seats) all.push_back(onlooker(seat, result));
        }
        return all;
    }

    int players_;
    std::vector<Rational> results_;
};

}  // namespace

ResultOdds result_odds(SolvedGame& game, const Preferences& preferences) {
    ResultOdds odds{game.model().traits().results, {}, {}};
    const auto solved = game.analysis<WithOnlookers>(
        "the odds of each result" + variant_name(game.model(), preferences), preferences, game.model().traits());
    const Payoffs all = solved->valuation.amounts(solved->table->value(game.model().start()));
    odds.expected.assign(all.begin(), all.begin() + preferences.players());
    for (std::size_t result = 0; result < odds.results.size(); ++result) {
        const auto first = all.begin() + solved->valuation.onlooker(0, result);
        odds.chances.emplace_back(first, first + preferences.players());
    }
    return odds;
}

}  // namespace stones
