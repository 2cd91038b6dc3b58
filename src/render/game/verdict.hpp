// The answer to `solve` in a sentence or two.
#pragma once

#include <string>

#include "render/narrator/narrator.hpp"
#include "results/solution.hpp"

namespace stones::render {

/// Who gets what, by which move, and whether that depends on ties. When it does, that comes first.
std::string verdict(const Narrator& game, const GameResult& solution);

/// Whether a sentence about all piles must name the tie rule.
bool rests_on_ties(const Narrator& game, const TieResult& ties);

/// "+4 for each player". Empty where there is no score.
std::string saltus_in_words(const Narrator& game, const Payoffs& saltus);

/// "repeats every 7 stones (proved); Alice loses only at 6, 13, 20, ..."
std::string pattern_in_words(const Narrator& game, const Pattern& pattern);

/// "Alice loses only at 6, 13, 20, ...", or empty when there is nothing short to say.
std::string opener_pattern_in_words(const Narrator& game, const Pattern& pattern);

/// Whether the results at all piles hold in every equilibrium.
std::string ties_in_words(const Narrator& game, const TieResult& ties);

}  // namespace stones::render
