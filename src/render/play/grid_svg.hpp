// The grid of piles as a picture for a paper.
#pragma once

#include <string>

#include "render/narrator/narrator.hpp"
#include "results/pile_grid.hpp"

namespace stones::render {

std::string pile_grid_svg(const Narrator& game, const PileGrid& grid);

}  // namespace stones::render
