// The kernel for many short games: each fills one lane of a vector, and all advance a pile a step.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <stones/number.hpp>
#include <stones/options.hpp>

#include "base/instruction_sets.hpp"

namespace stones {

struct LaneSearch {
    /// As in KernelGame, for two to six players. Empty asks for the Grundy values.
    std::vector<int> preference;
    /// No take is larger. At most 64.
    unsigned largest_take = 32;
    /// How many piles of a game may be tried.
    std::uint64_t piles = 1 << 20;
    /// Without these the search is several times faster, and each preperiod is left 0.
    bool preperiods = true;
    InstructionSet vectors = best_instruction_set();
};

/// Sets periods[i] to the least period of the game whose takes are the bits of sets[i], bit 0 being a take of 1.
/// It is left empty when the search ran out of piles, or when a Grundy value is over 14. What is found for one game
/// never depends on the others.
void lane_periods(const LaneSearch& search, std::span<const std::uint64_t> sets,
                  std::span<std::optional<Period>> periods, const Options& options);

}  // namespace stones
