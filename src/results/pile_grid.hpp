// One result for each pile, folded so that piles a period apart stand in one column.
#pragma once

#include <algorithm>
#include <optional>

#include "base/numbers.hpp"

namespace stones {

struct GridCell {
    Rational amount;    ///< What the grid's seats get between them.
    bool tied = false;  ///< Whether another way of breaking ties is known to change the game's result.
};

struct PileGrid {
    /// More would be too small to read.
    static constexpr std::uint64_t max_cells = 10'000;

    std::vector<Seat> seats;
    bool forced = false;  ///< Whether the amounts are what the seats can force, and not what selfish play gives them.
    Integer first_pile;
    std::vector<GridCell> cells;
    std::optional<Period> period;  ///< Proved.
    /// The other piles, which are the same in every cell. Empty for games of one pile.
    std::vector<Integer> beside = {};
    /// Whether the period is known only under the tie rule.
    bool rests_on_ties = false;
};

inline constexpr std::uint64_t fewest_shown_piles = 28;

// A very short period is shown several times in a row, and more often where the way to it is long.
inline std::uint64_t row_length(Period period) {
    constexpr std::uint64_t shortest_row = 4;
    const std::uint64_t stretched_row = period.preperiod > fewest_shown_piles ? 10 : 6;
    return period.length >= shortest_row ? period.length : stretched_row / period.length * period.length;
}

/// How the cells fall into rows.
struct Folding {
    bool at_period = false;   ///< Whether a row is a whole number of periods. Otherwise it is ten piles or a multiple.
    std::size_t columns = 1;  ///< Cells in a row.
    std::size_t blanks = 0;   ///< Empty places before the first cell, so that the cycle starts a row.
    std::size_t lead_in = 0;  ///< Rows before the cycle.
    std::size_t rows = 0;
};

inline Folding folding_of(const PileGrid& grid) {
    const std::size_t count = grid.cells.size();
    Folding folding{.columns = count <= 200 ? 10U : count <= 1000 ? 20U : 50U};
    if (grid.period) {
        const std::size_t before =
            at_most(std::max<Integer>(for_gmp(grid.period->preperiod) - grid.first_pile, 0), count);
        if (grid.period->length <= count - before) {
            const std::size_t columns = row_length(*grid.period);
            const std::size_t lead_in = (before + columns - 1) / columns;
            folding = {true, columns, lead_in * columns - before, lead_in};
        }
    }
    folding.rows = (folding.blanks + count + folding.columns - 1) / folding.columns;
    return folding;
}

}  // namespace stones
