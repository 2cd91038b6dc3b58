// A chain's distribution on its way to a given step.
#pragma once

#include <stones/chance/long_run.hpp>

namespace stones::chance {

/// Rounded, and with the states in a few runs of neighbours: enough for a picture.
struct Journey {
    static constexpr std::size_t most_runs = 20;
    static constexpr std::uint64_t most_single_steps = 80;

    std::size_t run = 1;  ///< States to a run.
    /// Every step or, past most_single_steps, 0, the powers of two and the last.
    std::vector<std::uint64_t> steps = {};
    std::vector<std::vector<double>> chances = {};  ///< By step, and then by run.
};

Distribution distribution_after(const Chain& chain, Chain::State start, std::uint64_t steps, Arithmetic arithmetic,
                                const Options& options, Journey* journey);

}  // namespace stones::chance
