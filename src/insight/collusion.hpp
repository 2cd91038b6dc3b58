// Everything that `collude` says about one game, around the values of its coalitions.
#pragma once

#include "coalition/coalition.hpp"

namespace stones {

Comparison compare_opponents(SolvedGame& game, Seat seat);

/// What the members can force at each pile: for ever where a period is found cheaply, and else a short way up to
/// `last_pile`. Empty when even that is costly.
std::optional<PileLevels> guarantee_levels(SolvedGame& game, const std::vector<Seat>& members,
                                           const Integer& last_pile);

/// Empty unless it is a game of piles with the payoff last-wins.
std::optional<ProppFindings> propp_findings(SolvedGame& game, const Integer& last_pile, bool at_start);

CoalitionStory coalition_story(SolvedGame& game, const std::vector<Seat>& members);

}  // namespace stones
