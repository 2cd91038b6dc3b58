// What a sweep asks of the other analyses about a single game.
#pragma once

#include <stones/sweep.hpp>

namespace stones {

std::optional<Period> period_of_set(const Sweep& sweep, TakeBits takes, const Options& options);

/// Of the payoffs, or of the Grundy values if the sweep is of those.
std::optional<Period> period_of_game(const Sweep& sweep, const Rules& rules, const Options& options);

/// GameRow::opener_beaten, for rules without a pile.
Onset opener_beaten_from(const Rules& rules, const Options& options);

}  // namespace stones
