// Playing the solved strategies many times, as a check that makes no use of their values.
#pragma once

#include "engine/solved_game.hpp"
#include "results/solution.hpp"

namespace stones {

/// The game must be a graph.
SimulatedPlay simulate_play(SolvedGame& game, std::uint64_t games, std::uint64_t seed);

}  // namespace stones
