// Listing the positions of a game that is written in C++.
#pragma once

#include <stones/game.hpp>

#include "model/game_graph.hpp"

namespace stones {

/// Throws InputError unless the game has from 1 to Rules::max_players.
int checked_players(const detail::NumberedGame& game);

/// The memory is charged to the meter, which should last as long as the graph. The opener is the first to move.
std::shared_ptr<GameGraph> explore(detail::NumberedGame& game, Players players, Meter& meter);

}  // namespace stones
