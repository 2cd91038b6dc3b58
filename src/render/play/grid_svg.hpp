// The grid of piles as a picture for a paper.
#pragma once

#include <string>

#include "render/narrator/narrator.hpp"
#include "results/pile_grid.hpp"

namespace stones::render {

std::string pile_grid_svg(const Narrator& game, const PileGrid& grid);

/// The cells are the rows of a table of two piles, up to that one.
std::string two_piles_svg(const Narrator& game, const PileGrid& grid, std::int64_t last_pile);

}  // namespace stones::render
