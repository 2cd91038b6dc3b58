// Playing many games over threads, and summing them up.
//
// The games are split into batches by their number alone, each with its own generator, and every count is a whole
// number. So the threads' number and timing cannot change a result.
#pragma once

#include <functional>

#include <stones/chance/play.hpp>
#include <stones/options.hpp>

#include "base/meter.hpp"
#include "chance/simulate/dice.hpp"

namespace stones::chance {

/// The lengths of the games that count towards the mean.
struct StepSums {
    std::uint64_t games = 0;
    std::uint64_t steps = 0;
    __uint128_t squares = 0;

    void add(std::uint64_t length, std::uint64_t times = 1) {
        games += times;
        steps += length * times;
        squares += __uint128_t{length} * length * times;
    }
};

/// Cancelling lets shorter games end, since to cut them off would bias what is reported.
inline constexpr std::uint64_t steps_to_a_pause = 1 << 16;

/// One batch while it is being played.
struct Batch {
    Random random;
    std::uint64_t max_steps;
    const Options& options;
    std::vector<std::uint64_t> endings;
    std::vector<std::uint64_t> visits;
    StepSums lengths = {};
    std::uint64_t unfinished = 0;
    double earned = 0;

    /// The step at which a game that is still going should next ask must_give_up().
    [[nodiscard]] std::uint64_t next_pause(std::uint64_t steps) const {
        return std::min(max_steps, steps + steps_to_a_pause);
    }
    [[nodiscard]] bool must_give_up(std::uint64_t steps) const { return steps >= max_steps || cancelled(options); }
};

struct Game {
    std::size_t endings = 0;
    std::size_t visited_states = 0;
    std::uint64_t usual_max_steps = 10'000'000'000;
    /// Plays that many games, or fewer once it gives one up after being cancelled. It is called from several threads.
    std::function<void(Batch&, std::uint64_t games)> play;
    /// Visits and earnings are means over steps, and not over games.
    bool per_step = false;
};

Simulation simulate(const Game& game, const SimulationPlan& plan, const Options& options, Estimate* earned = nullptr);

}  // namespace stones::chance
