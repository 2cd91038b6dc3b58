#include "insight/collusion.hpp"

#include "base/numbers.hpp"
#include "base/seats.hpp"
#include "engine/pile_by_pile.hpp"
#include "insight/remarks.hpp"
#include "rules/extras.hpp"
#include "rules/payoffs.hpp"

namespace stones {
namespace {

constexpr std::uint64_t most_piles_without_period = 100;

// Whether the members can force that each of them gains over the baseline, or matches it, with no sharing. A value is 1
// or 0.
class AllGain final : public Valuation {
public:
    AllGain(std::vector<Seat> members, Payoffs baseline, bool or_match, Meter& /*meter*/)
        : members_(std::move(members)), baseline_(std::move(baseline)), or_match_(or_match) {}

    ValueId nothing() override { return 1; }
    ValueId paid(ValueId value, std::span<const Prize> prizes) override {
        const auto falls_short = [&](const Prize& prize) {
            return kind(prize.seat) != 0 &&
                   (or_match_ ? prize.amount < baseline_[prize.seat] : prize.amount <= baseline_[prize.seat]);
        };
        return std::ranges::any_of(prizes, falls_short) ? 0 : value;
    }
    ValueId choose(const Mover& mover, std::span<const Successor> successors) override {
        const ValueId wanted = kind(mover.seat) != 0 ? 1 : 0;
        return std::ranges::count(successors, wanted, &Successor::value) > 0 ? wanted : 1 - wanted;
    }
    [[nodiscard]] int kind(Seat seat) const override {
        return std::ranges::binary_search(members_, seat) ? 1 + seat : 0;
    }
    ValueId reseated(ValueId value, std::span<const Seat> /*from*/, std::span<const Seat> /*to*/) override {
        return value;
    }

private:
    std::vector<Seat> members_;
    Payoffs baseline_;
    bool or_match_;
};

ProppClass propp_class(const GameModel& model, Seat winner) {
    if (winner == model.first()) return ProppClass::next;
    return (winner + 1) % model.players() == model.first() ? ProppClass::previous : ProppClass::other;
}

// With one winner, a seat can force a win just when it can force 1. Where the seats are alike, one table shows all.
bool can_force_a_win(SolvedGame& game, Seat seat) {
    const GameModel& model = game.model();
    const auto turned = model.turned_start((2 * model.first() + model.players() - seat) % model.players());
    if (!turned || seat == model.first()) return game.guaranteed({seat}) == 1;
    const Solved<BestPlay> opener = game.guarantee(std::vector{model.first()});
    return opener->valuation.amount(opener->table->value(*turned)) == 1;
}

}  // namespace

Comparison compare_opponents(SolvedGame& game, Seat seat) {
    const auto expected = [&] {
        const Solved<BestPlay> solved = game.against_random(seat);
        return solved->valuation.amount(solved->table->value(game.model().start()));
    };
    // Then the fractions are too long, unless chance soon stops mattering.
    const bool is_large =
        std::ranges::any_of(game.model().start().piles, [](const Integer& pile) { return pile > 10'000; });
    const Rational selfish = free_payoff(game)[seat];
    return {seat, selfish, game.model().snapped(game.guaranteed({seat}), selfish),
            if_cheap(game.meter(), expected, is_large ? allowance::remark / 4 : 2 * allowance::remark), is_large};
}

std::optional<PileLevels> guarantee_levels(SolvedGame& game, const std::vector<Seat>& members,
                                           const Integer& last_pile) {
    if (game.model().pile_rules() == nullptr || game.model().traits().has_payments) return std::nullopt;
    const auto levels = [&] {
        const std::optional<Period> period = find_period(game, members).period;
        if (period && is_short(*period)) return lap_levels(game, *game.every_pile().guarantee(members), {{0}}, *period);
        PileLevels seen(std::nullopt);
        for_each_pile(game, 0, for_gmp(at_most(last_pile, most_piles_without_period)), [&](SolvedGame& part) {
            return [&, forced = part.guarantee(members)](const Integer& /*pile*/, const Position& start) {
                seen.add(forced->valuation.amount(forced->table->value(start)));
            };
        });
        return seen;
    };
    return if_cheap(game.meter(), levels);
}

std::optional<ProppFindings> propp_findings(SolvedGame& game, const Integer& last_pile, bool at_start) {
    constexpr int most_players_across_piles = 4;
    const GameModel& model = game.model();
    const Rules* const rules = model.pile_rules();
    if (rules == nullptr || payoff_name(*rules) != NamedPayoff::last_wins || !is_paid_by_list(*rules))
        return std::nullopt;
    ProppFindings findings;
    if (at_start) findings.at_start = ProppClass::none;
    for (Seat seat = 0; seat < model.players() && findings.at_start == ProppClass::none; ++seat) {
        if (can_force_a_win(game, seat)) findings.at_start = propp_class(model, seat);
    }
    if ((at_start && rules->piles().size() > 1) || model.players() > most_players_across_piles) return findings;
    for (int turn = 0; turn < model.players(); ++turn) {
        const Seat seat = (model.first() + turn) % model.players();
        const std::optional<PileLevels> levels = guarantee_levels(game, {seat}, last_pile);
        if (!levels) return ProppFindings{findings.at_start, {}};
        findings.winners.push_back({seat, propp_class(model, seat), levels->at(1)});
    }
    return findings;
}

CoalitionStory coalition_story(SolvedGame& game, const std::vector<Seat>& members) {
    const GameModel& model = game.model();
    CoalitionStory story{coalition_value(game, members)};
    const CoalitionValue& coalition = story.coalition;
    story.line = Strategist(game, coalition).line();
    const auto [least, most] = model.bounds(members);
    const int others = model.players() - static_cast<int>(members.size());
    if (coalition.guaranteed != least) story.plan = make_plan(game, coalition, false);
    if (coalition.guaranteed != most && others > 0 && (gain_of(coalition) <= 0 || others == 1))
        story.defence = make_plan(game, coalition, true);
    story.parts = game.parts(members);
    if (coalition.self_enforcing == false) {
        story.betrayal = find_betrayal(game, coalition);
        story.holding_shares = holding_shares(game, coalition);
    }
    story.selfish = free_payoff(game);
    const auto each_gains = [&](bool or_match) {
        const std::string name =
            "whether each of seats " + seat_list(members) + (or_match ? " can avoid a loss" : " can gain");
        const auto find = [&] {
            return game.analysis<AllGain>(name, members, story.selfish, or_match)->table->value(model.start()) == 1;
        };
        return if_cheap(game.meter(), find, allowance::report_part);
    };
    if (can_have_pact(model, members)) story.every_member_gains = gain_of(coalition) > 0 ? each_gains(false) : false;
    if (gain_of(coalition) > 0 && story.every_member_gains == false) story.no_member_loses = each_gains(true);
    if (const Rules* rules = model.pile_rules(); rules != nullptr && rules->piles().size() == 1)
        story.levels = guarantee_levels(game, members, rules->piles().front());
    return story;
}

}  // namespace stones
