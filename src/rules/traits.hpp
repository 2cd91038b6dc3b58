// Facts about rules that decide how they can be solved and told.
#pragma once

#include <stones/rules.hpp>

namespace stones {

/// Whether every seat has the same takes.
bool takes_are_shared(const Rules& rules);
bool uses_last(const Rules& rules);
bool uses_pile(const Rules& rules);
bool has_random_seats(const Rules& rules);

/// Whether the pile and the mover are all there is to a position once the game has opened: one round, no take is
/// remembered, and none changes the order of play.
bool turns_are_plain(const Rules& rules);

/// Whether every turn has the same takes on offer, and passes to the next seat.
bool turns_are_alike(const Rules& rules);

/// Whether the takes plainly include 1 at every turn, so that no one is ever stuck.
bool one_is_always_legal(const Rules& rules);

/// Whether Grundy values decide it: two players with the same takes, and the last move wins.
bool is_sum_of_heaps(const Rules& rules);

/// Whether, with bounded takes, values that have come round again must go on doing so. They need not when the score
/// uses the pile, or in floating point when rounding could hide a drift.
bool can_repeat(const Rules& rules);

/// The sets that offer takes, each once: those of the seats, and the opening.
std::vector<TakeSet> offering_sets(const Rules& rules);

/// Throws InputError when the rules have no pile.
void require_piles(const Rules& rules);

}  // namespace stones
