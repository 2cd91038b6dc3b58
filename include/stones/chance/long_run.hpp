// Where a chain spends its time, where it is after some steps, and what it earns on the way.
#pragma once

#include <stones/chance/chain.hpp>

namespace stones {

/// The lists by state follow ChainClasses::closed, one class after another.
struct LongRun {
    bool exact = false;
    std::vector<Quantity> stationary;    ///< Each state's share of the time, once its class has been entered.
    std::vector<Quantity> return_steps;  ///< The mean steps between two visits.
};

/// One sparse elimination for each closed class.
LongRun solve_long_run(const Chain& chain, Arithmetic arithmetic = Arithmetic::automatic, const Options& options = {});

/// For each closed class, the greatest number that divides the length of every round trip in it.
std::vector<std::uint64_t> class_periods(const Chain& chain, const ChainClasses& classes);

struct Distribution {
    bool exact = false;
    std::vector<Quantity> chance;  ///< Of being at each state.
    bool floored = false;          ///< Some rounded chance is below 1e-10000, and is given as 0.
};

/// By stepping, or by squaring the matrix of the states that the start leads to, whichever is cheaper.
Distribution distribution_after(const Chain& chain, Chain::State start, std::uint64_t steps,
                                Arithmetic arithmetic = Arithmetic::automatic, const Options& options = {});

/// The expected sum of the rewards until a closed class is entered or, given targets, until one is reached. Empty when
/// the targets may be missed. Where gains and losses nearly cancel, floating point falls back on longer numbers.
std::optional<Quantity> expected_reward(const Chain& chain, Chain::State start,
                                        std::optional<std::span<const Chain::State>> targets,
                                        Arithmetic arithmetic = Arithmetic::automatic, const Options& options = {});

/// The long-run mean reward of a step.
Quantity reward_rate(const Chain& chain, Chain::State start, Arithmetic arithmetic = Arithmetic::automatic,
                     const Options& options = {});

/// What play shows of the same. A part is empty where it does not apply, or a game that it needs was given up.
struct LongRunEstimates {
    std::vector<Estimate> stationary;
    std::vector<Estimate> return_steps;
    std::optional<Estimate> reward;
    std::optional<Estimate> reward_rate;
    std::uint64_t round_trips = 0;  ///< The fewest that were made in any class of several states.
};

/// Shares and rates come from round trips from the first state of each closed class: one for each game planned, or
/// fewer where they are long. With targets there is only the reward.
LongRunEstimates simulate_long_run(const Chain& chain, Chain::State start,
                                   std::optional<std::span<const Chain::State>> targets, const SimulationPlan& plan,
                                   const Options& options = {});

/// The share of games at each state after that many steps. Empty when that is more than a game may take.
std::vector<Estimate> simulate_after(const Chain& chain, Chain::State start, std::uint64_t steps,
                                     const SimulationPlan& plan, const Options& options = {});

}  // namespace stones
