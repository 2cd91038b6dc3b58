// Who decides, when ties decide.
#pragma once

#include <map>
#include <optional>

#include "engine/solved_game.hpp"
#include "results/solution.hpp"

namespace stones {

/// From a position whose result is not determined, either the mover has best moves with different results, or some move
/// leads to another such position. The search follows those, keeping to best play where it can.
class KingmakerSearch {
public:
    /// The game's tables must not forget.
    explicit KingmakerSearch(SolvedGame& game) : game_(game) {}

    /// Empty unless ties are known to decide, or when the way there is too long.
    std::optional<Kingmaker> from(const Position& start);

private:
    std::optional<Kingmaker> search(const Position& start);

    SolvedGame& game_;
    std::map<Position, Kingmaker> known_;  // The rows of a table mostly lead through the same positions.
};

}  // namespace stones
