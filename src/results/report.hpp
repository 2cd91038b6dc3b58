// Everything that the page about one game shows.
#pragma once

#include "results/collusion.hpp"
#include "results/pile_grid.hpp"
#include "results/playbook.hpp"
#include "results/solution.hpp"

namespace stones {

struct PileFindings {
    /// From pile 1; of several piles, the last varies. It ends early at a pile that is costly to solve.
    PileGrid grid;
    std::vector<GameResult> solutions;  ///< For each cell.
    /// The cell of the game's own pile; for a larger one, a cell that is whole periods away.
    std::optional<std::size_t> own_cell;
    bool cut_short = false;
};

/// With no teams and no random seats. Each part is left out when it would be costly.
struct GangFindings {
    std::vector<CoalitionValue> coalitions;
    bool complete = false;                ///< Whether those are all. Otherwise they are the opener, and all the others.
    std::optional<CoalitionStory> story;  ///< Of the group that gains most, if any gains.
    Payoffs selfish;
    std::optional<bool> determined;
    std::optional<PileGrid> forced;  ///< By the opener alone, in games of one pile.
};

struct GameReport {
    Seat reader = 0;  ///< The seat that the page offers first.
    GameResult solution;
    /// For the opener, where there are no teams and no random seats.
    std::optional<Comparison> comparison = {};
    PileFindings piles = {};
    std::optional<GangFindings> gangs = {};  ///< Empty for two players.
    std::optional<Playbook> playbook = {};
};

}  // namespace stones
