// What a chain earns at one step.
#pragma once

#include "chance/chain_data.hpp"

namespace stones::chance {

/// The mean over the state's moves.
Rational step_reward(const ChainData& chain, State state);

}  // namespace stones::chance
