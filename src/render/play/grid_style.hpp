// What the grid of piles says, in a picture or on a page.
#pragma once

#include <string>

#include "render/narrator/narrator.hpp"
#include "results/pile_grid.hpp"

namespace stones::render {

/// A longer row of cells leaves no room for anything beside it.
inline constexpr std::size_t most_narrow_columns = 12;

/// Shades run from 0, only for the least that the seats could get, to this, only for the most.
inline constexpr int best_shade = 6;

int shade_within(const Bounds& range, const Rational& amount);
inline int shade_of(const Narrator& game, std::span<const Seat> seats, const Rational& amount) {
    return shade_within(game.bounds(seats), amount);
}
/// Where scores leave the game without bounds, those of the grid itself.
Bounds shade_range(const Narrator& game, const PileGrid& grid);

/// "+1", "−1/2", or rounded as "+0.81": short enough for a cell.
std::string cell_amount(const Rational& amount);

/// "Pile 6: Alice loses"
std::string cell_in_words(const Narrator& game, const PileGrid& grid, std::size_t index);

struct LegendEntry {
    int shade = 0;
    std::string words;
};

/// The best result first.
std::vector<LegendEntry> grid_legend(const Narrator& game, const PileGrid& grid);

/// What the mark of a tied cell means, if any cell has the mark. Otherwise empty.
std::string tie_legend(const Narrator& game, const PileGrid& grid);

/// "What Alice gets from each pile when everyone plays best"
std::string grid_title(const Narrator& game, const PileGrid& grid);

/// Whether it repeats, and how it is folded.
std::string grid_caption(const Narrator& game, const PileGrid& grid);

}  // namespace stones::render
