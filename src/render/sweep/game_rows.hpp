// The rows of a sweep over ranges, one game each.
#pragma once

#include <stones/sweep.hpp>

#include "render/json.hpp"
#include "render/page.hpp"

namespace stones::render {

std::vector<Column> game_columns(const Sweep& sweep, bool csv);
std::vector<Cell> game_csv_cells(const Sweep& sweep, const GameRow& game);

/// One line; with a Fairness, one for each seat.
void write_game(Page& page, const Sweep& sweep, const GameRow& game);
void write_game(Json& json, const GameRow& game);

}  // namespace stones::render
