// The ranges and lists that a sweep reads where a single game reads one value.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/ranges.hpp"
#include "sweep/plan.hpp"

namespace stones {

/// The items of a list of names; a list of numbers is one payoff, and is kept whole. Rules checks each.
std::vector<std::string> parse_payoff_names(std::string_view text);

PileSpan parse_pile_span(std::string_view text, std::string_view flag);
Shard parse_shard(std::string_view text);

/// "2,5,7".
std::string takes_text(TakeBits takes, char separator);

}  // namespace stones
