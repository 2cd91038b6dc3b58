// What a chain's report says beyond where it ends: its long run, a given step, and its rewards.
#pragma once

#include <stones/chance/long_run.hpp>

#include "render/chance/report.hpp"

namespace stones::render {

/// A part is empty when it was not asked for, or was left out for `reason`.
struct LongRunFindings {
    std::vector<std::uint64_t> periods;
    std::optional<LongRun> long_run;
    std::optional<std::uint64_t> after;
    std::optional<Distribution> distribution;
    std::optional<chance::Journey> journey;
    std::optional<Quantity> reward;
    std::optional<Quantity> reward_rate;
    std::string reason;

    LongRunEstimates played;
    std::vector<Estimate> played_after;

    bool explains = false;
    std::vector<Quantity> step_rewards;     ///< For the working, by state.
    std::vector<Distribution> first_steps;  ///< For the working, from step 0.
};

/// `classes` is empty for a question with targets.
void add_long_run(ChanceReport& report, const ChainQuestion& question, const ChainClasses& classes,
                  const LongRunFindings& found);

}  // namespace stones::render
