#include <algorithm>

#include <stones/collude.hpp>

#include "base/seats.hpp"
#include "insight/collusion.hpp"
#include "rules/traits.hpp"
#include "support/naive.hpp"
#include "support/random_rules.hpp"
#include "support/test.hpp"
#include "support/trials.hpp"

using namespace stones;
using namespace stones::test;

namespace {

// Follows an exported strategy as a person would: by looking each position up.
class Replay {
public:
    Replay(const Rules& rules, const CoalitionValue& coalition) : rules_(rules), coalition_(coalition), naive_(rules) {
        period_ = tabulate_strategy(rules, coalition.members, [&](StrategyRow row) {
            const std::pair move(row.piles[row.move.pile_index], row.move.take);
            REQUIRE(
                table_.emplace(Key{row.out, row.piles, row.mover, row.backward, row.opening, row.last}, move).second);
        });
    }

    /// The least that the members get, over every defence.
    Rational worst() { return worst(naive_.start()); }
    [[nodiscard]] bool met_temptation() const { return tempted_; }

private:
    using Key = std::tuple<std::vector<Seat>, std::vector<std::uint64_t>, Seat, bool, bool, Take>;

    [[nodiscard]] std::uint64_t listed(std::uint64_t pile) const {
        while (period_ && pile >= period_->preperiod + period_->length) pile -= period_->length;
        return pile;
    }

    [[nodiscard]] Key key(const NaiveState& state) const {
        std::vector<Seat> out = state.out;
        std::vector<std::uint64_t> piles(state.piles.size());
        std::ranges::transform(state.piles, piles.begin(), [&](int pile) { return listed(pile); });
        std::ranges::sort(out);
        std::ranges::sort(piles);
        const bool remembers = uses_last(rules_);
        return {out,
                piles,
                state.mover,
                state.direction < 0,
                state.last == 0 && (remembers || rules_.opening()),
                remembers ? state.last : 0};
    }

    Rational worst(const NaiveState& state) {
        if (state.over) return sum_over(coalition_.members, naive_.payoffs(state));
        if (worst_.contains(state)) return worst_[state];
        const bool is_member = is_among(coalition_.members, state.mover);
        std::set<Rational> sums;
        for (const NaiveMove& move : naive_.moves(state)) {
            if (!is_member || table_.at(key(state)) ==
                                  std::pair(listed(state.piles[move.pile_index]), static_cast<Take>(move.take))) {
                sums.insert(worst(move.after));
            } else {
                tempted_ |= naive_.value(move.after)[state.mover] > coalition_.guaranteed / coalition_.members.size();
            }
        }
        REQUIRE_FALSE(sums.empty());
        return worst_[state] = *sums.begin();
    }

    const Rules& rules_;
    const CoalitionValue& coalition_;
    NaiveGame naive_;
    std::map<Key, std::pair<std::uint64_t, Take>> table_;
    std::optional<Period> period_;
    std::map<NaiveState, Rational> worst_;
    bool tempted_ = false;
};

NaiveState after_move(const NaiveGame& naive, const NaiveState& state, Move move) {
    for (const NaiveMove& legal : naive.moves(state)) {
        if (Move{legal.pile_index, static_cast<Take>(legal.take)} == move) return legal.after;
    }
    FAIL("the move is not legal");
    return state;
}

NaiveState after_line(const NaiveGame& naive, const Play& line) {
    NaiveState state = naive.start();
    for (const Step& played : line.steps) state = after_move(naive, state, played.move);
    return state;
}

bool can_all_gain(NaiveGame& naive, const NaiveState& state, const std::vector<Seat>& members, const Payoffs& selfish,
                  std::map<NaiveState, bool>& known) {
    if (state.over)
        return std::ranges::all_of(members, [&](Seat seat) { return naive.payoffs(state)[seat] > selfish[seat]; });
    if (known.contains(state)) return known[state];
    const auto works = [&](const NaiveMove& move) { return can_all_gain(naive, move.after, members, selfish, known); };
    const bool can = is_among(members, state.mover) ? std::ranges::any_of(naive.moves(state), works)
                                                    : std::ranges::all_of(naive.moves(state), works);
    return known[state] = can;
}

void check_betrayal(NaiveGame& naive, const CoalitionValue& coalition, const Betrayal& betrayal) {
    const NaiveState state = after_line(naive, betrayal.before);
    REQUIRE(state.mover == betrayal.step.seat);
    REQUIRE(is_among(coalition.members, betrayal.step.seat));
    REQUIRE(betrayal.step.move != betrayal.planned);
    REQUIRE(naive.guaranteed(after_move(naive, state, betrayal.planned), coalition.members) >= coalition.guaranteed);
    REQUIRE(naive.value(after_move(naive, state, betrayal.step.move))[betrayal.step.seat] == betrayal.payoff);
    REQUIRE(betrayal.payoff > coalition.guaranteed / coalition.members.size());
}

}  // namespace

TEST_CASE("each exported strategy meets its guarantee against every defence, and no more") {
    for (unsigned seed = 0; seed < trials(150); ++seed) {
        const bool long_game = seed % 6 == 0;
        Rules rules = random_rules(seed, {.largest_pile = 10,
                                          .most_players = long_game ? 3 : 4,
                                          .several_piles = !long_game,
                                          .bounded = seed % 12 == 0,
                                          .teams = false,
                                          .chance = !long_game});
        if (long_game) rules = rules.with_piles({rules.eliminate() == Eliminate::none ? 70 : 30});
        INFO(flags_of(rules));
        for (const CoalitionValue& coalition : survey_coalitions(rules).coalitions) {
            INFO(seat_list(coalition.members));
            Replay replay(rules, coalition);
            REQUIRE(replay.worst() == coalition.guaranteed);
            if (coalition.self_enforcing) REQUIRE(replay.met_temptation() == !*coalition.self_enforcing);
        }
    }
}

TEST_CASE("the story of a pair is true: its sample game, its betrayal and who gains") {
    unsigned betrayals = 0;
    for (unsigned seed = 0; seed < trials(500); ++seed) {
        const Rules rules = random_rules(seed, {.teams = false});
        if (rules.players() == 2) continue;
        INFO(flags_of(rules));
        const std::vector<Seat> members{static_cast<Seat>(seed % 2), 2};
        NaiveGame naive(rules);
        SolvedGame game(rules, Options());
        const CoalitionStory story = coalition_story(game, members);
        const CoalitionValue& coalition = story.coalition;
        REQUIRE(sum_over(members, naive.payoffs(after_line(naive, story.line))) == coalition.guaranteed);
        std::map<NaiveState, bool> known;
        REQUIRE(story.every_member_gains ==
                can_all_gain(naive, naive.start(), members, naive.value(naive.start()), known));
        REQUIRE(story.betrayal.has_value() == (coalition.self_enforcing == false));
        if (!story.betrayal) continue;
        check_betrayal(naive, coalition, *story.betrayal);
        ++betrayals;
    }
    CHECK(betrayals >= trials(30));
}
