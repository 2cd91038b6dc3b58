// Showing the working.
#pragma once

#include "engine/solved_game.hpp"
#include "results/working.hpp"

namespace stones {

/// From the end of the game to its start. A long game is cut to its ends, or to the line of best play.
Working working_of(SolvedGame& game);

/// The positions nearest the start, which comes first, with each move by itself.
Working graph_of(SolvedGame& game);

/// For the period that find_period() gave.
PeriodProof proof_of(SolvedGame& game, Period period);

}  // namespace stones
