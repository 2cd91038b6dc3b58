// Rates the moves of any position of one game. It chooses the program's moves, and judges the people's.
#pragma once

#include "engine/solved_game.hpp"
#include "results/match.hpp"

namespace stones {

/// `people` is ascending and not empty. With no rivals, the kind of opponent makes no difference and is `best`.
Lineup line_up(const GameModel& model, std::vector<Seat> people, Opponents opponents);

class Adviser {
public:
    /// With `forced` the basis is Basis::forced; otherwise each seat follows its own preferences.
    Adviser(SolvedGame& game, const Lineup& lineup, bool forced);

    [[nodiscard]] Basis basis() const { return basis_; }
    /// The game may be over.
    [[nodiscard]] Worth worth(const Position& position, Seat seat) const;
    /// A seat must be to move.
    [[nodiscard]] Advice advice(const Position& position) const;
    /// What follows if each seat makes its Advice::choice.
    [[nodiscard]] Play sequel(const Position& position) const;

private:
    [[nodiscard]] Worth worth_of(ValueId value, Seat seat) const;

    SolvedGame* game_;
    Basis basis_ = Basis::forced;
    bool allies_share_;
    Solved<BestPlay> solved_;
};

/// The adviser that suits the opponents. Where the exact odds against random ones are costly, it goes by what can be
/// forced. Empty when the game is too large to solve but no seat needs it solved.
std::optional<Adviser> adviser_for(SolvedGame& game, const Lineup& lineup);

}  // namespace stones
