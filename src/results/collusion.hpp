// What is found about coalitions.
#pragma once

#include <stones/collude.hpp>

#include "model/position.hpp"
#include "results/pile_levels.hpp"

namespace stones {

inline Rational gain_of(const CoalitionValue& coalition) { return coalition.guaranteed - coalition.selfish; }

/// Where a pact that is not self-enforcing comes apart.
struct Betrayal {
    Play before;  ///< How play gets there, with the members keeping to the plan.
    Step step;
    Move planned;
    Rational payoff;  ///< To the betrayer, when selfish play follows.
    Rational share;
};

struct LeaveRule {
    Seat member = 0;
    PileSet piles;  ///< Leaving any of these keeps the sum forced.
};

/// A side's strategy in a form that people can follow at the table.
struct Plan {
    std::vector<Seat> seats;
    /// Where the pile is all that matters: what each of them should leave.
    std::vector<LeaveRule> leave = {};
    /// Otherwise, in a small game: their move in each position that can arise.
    std::vector<Step> replies = {};
};

/// The shares, each from 0 to 1, under which a pact would hold.
struct HoldingShares {
    std::vector<Rational> example;  ///< In the order of the members. Empty when there are none.
    /// For two members: all of them, as ranges of the first one's part.
    std::vector<std::pair<Rational, Rational>> first_parts;
};

struct CoalitionStory {
    CoalitionValue coalition;
    Play line = {};  ///< Against the best defence.
    /// Empty when they can force no more than the least there is.
    std::optional<Plan> plan = {};
    /// The others' way of holding the members to their sum, when they could have had more, and either gain nothing or
    /// face one seat.
    std::optional<Plan> defence = {};
    std::optional<Betrayal> betrayal = {};
    std::vector<Rational> parts = {};  ///< Of the sum, in the order of the members.
    /// Where the pact does not hold. Empty too when the search was costly.
    std::optional<HoldingShares> holding_shares = {};
    /// Whether some plan gives every member more than selfish play does, with no sharing. Empty for no pact.
    std::optional<bool> every_member_gains = {};
    /// Whether one gives each at least as much, and some member more.
    bool some_gain_and_none_loses = false;
    std::optional<PileLevels> levels = {};
    Payoffs selfish = {};
};

/// One seat against three kinds of opponent.
struct Comparison {
    Seat seat = 0;
    Rational selfish;
    Rational colluding;
    std::optional<Rational> random;  ///< Expected. Empty when it would be costly.
    bool random_is_hopeless = false;
};

/// Propp's classes, for a game with one winner: a position is named after the one seat, if any, that can force a win.
enum class ProppClass { next, other, previous, none };

struct ProppFindings {
    struct Winner {
        Seat seat;
        ProppClass kind;
        PileSet piles;
    };
    std::optional<ProppClass> at_start;
    std::vector<Winner> winners;  ///< From the opener on; empty if costly.
};

/// About one game.
struct CollusionAnswer {
    std::vector<CoalitionValue> coalitions;
    std::optional<Payoffs> shapley;       ///< When those are all the coalitions.
    std::string unsurveyed;               ///< Why they are not, though all were wanted.
    std::optional<CoalitionStory> story;  ///< When the question is about one.
    std::optional<Comparison> comparison;
    bool against = false;  ///< Whether the question is how low the comparison's seat can be held.
    std::optional<ProppFindings> propp;
    std::optional<bool> determined;
    Payoffs selfish;
};

/// Gives the moves of a strategy in turn to its argument, and returns their period.
using StrategySource = std::function<std::optional<Period>(const std::function<void(const Step&)>&)>;

/// About one coalition on one pile after another.
struct AcrossPiles {
    std::vector<Seat> members;
    std::optional<Seat> against;  ///< The one seat that is not a member, when the question was put that way.
    std::function<void(const std::function<void(const CoalitionRow&, const Rational& held_to)>&)> rows;
    Integer last_pile;
    PeriodResult period;
    std::optional<Rational> saltus;
    std::optional<PileLevels> levels;
    std::optional<ProppFindings> propp;
};

}  // namespace stones
