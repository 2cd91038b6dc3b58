// 95% intervals.
#pragma once

#include <span>

#include "chance/simulate/batches.hpp"

namespace stones::chance {

/// Wilson's score interval, which stays sound for a count of 0.
Estimate estimate_share(std::uint64_t count, std::uint64_t games);

/// The sums over batches that give the mean of something per game, and its error, from the spread of the batches.
struct BatchSums {
    std::uint64_t total = 0;
    __uint128_t squares = 0;
    __uint128_t by_games = 0;

    void add(std::uint64_t batch_total, std::uint64_t batch_games) {
        total += batch_total;
        squares += __uint128_t{batch_total} * batch_total;
        by_games += __uint128_t{batch_total} * batch_games;
    }
};

/// `games` holds the batches' sizes in the same form.
Estimate estimate_mean(const BatchSums& sums, const BatchSums& games, std::uint64_t batches);

/// The same for an amount of either sign.
struct BatchAmount {
    double total = 0;
    std::uint64_t games = 0;
};
Estimate estimate_amount(std::span<const BatchAmount> batches);

Estimate estimate_steps(std::span<const StepSums> batches);
Estimate estimate_steps_variance(std::span<const StepSums> batches);

}  // namespace stones::chance
