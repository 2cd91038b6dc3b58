#include "chance/simulate/statistics.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "base/numbers.hpp"

namespace stones::chance {
namespace {

constexpr double unknown = std::numeric_limits<double>::quiet_NaN();
constexpr double normal_95 = 1.959963984540054;

// Student's t for a mean of this many samples: a table, and then Fisher's expansion, both right to three digits.
double student_95(std::uint64_t samples) {
    constexpr std::array few{unknown, unknown, 12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262};
    if (samples < few.size()) return few[samples];
    const auto freedom = static_cast<double>(samples - 1);
    return normal_95 + (2.3723 + (2.8225 + 2.5558 / freedom) / freedom) / freedom;
}

// For a mean over `games`, given the squared deviations of the `samples` that make up its total.
Estimate around(double mean, double squared_deviations, std::uint64_t samples, double games) {
    if (samples < 2) return {mean, unknown, unknown};
    const auto count = static_cast<double>(samples);
    const double margin =
        student_95(samples) * std::sqrt(std::max(squared_deviations, 0.0) * count / (count - 1)) / games;
    return {mean, std::max(mean - margin, 0.0), mean + margin};
}

Integer integer_of(__uint128_t value) {
    return (Integer(for_gmp(static_cast<std::uint64_t>(value >> 64))) << 64) +
           for_gmp(static_cast<std::uint64_t>(value));
}

StepSums total_of(std::span<const StepSums> batches) {
    StepSums total;
    for (const StepSums& batch : batches) {
        total = {total.games + batch.games, total.steps + batch.steps, total.squares + batch.squares};
    }
    return total;
}

// In fractions, since long games of nearly one length would cancel a double's digits.
double squared_deviations_of(const StepSums& sums, const Rational& mean) {
    return Rational(integer_of(sums.squares) - 2 * mean * for_gmp(sums.steps) + mean * mean * for_gmp(sums.games))
        .get_d();
}

}  // namespace

Estimate estimate_share(std::uint64_t count, std::uint64_t games) {
    if (games == 0) return {unknown, unknown, unknown};
    const auto hits = static_cast<double>(count);
    const auto trials = static_cast<double>(games);
    constexpr double z2 = normal_95 * normal_95;
    const double centre = (hits + z2 / 2) / (trials + z2);
    const double margin = normal_95 * std::sqrt(hits * (trials - hits) / trials + z2 / 4) / (trials + z2);
    return {hits / trials, count == 0 ? 0 : centre - margin, count == games ? 1 : centre + margin};
}

Estimate estimate_mean(const BatchSums& sums, const BatchSums& games, std::uint64_t batches) {
    if (games.total == 0) return {unknown, unknown, unknown};
    const long double mean = static_cast<long double>(sums.total) / games.total;
    const long double deviations = sums.squares - 2 * mean * sums.by_games + mean * mean * games.squares;
    const auto count = static_cast<double>(games.total);
    return around(static_cast<double>(sums.total) / count, static_cast<double>(deviations), batches, count);
}

Estimate estimate_amount(std::span<const BatchAmount> batches) {
    double total = 0;
    double games = 0;
    for (const BatchAmount& batch : batches) {
        total += batch.total;
        games += static_cast<double>(batch.games);
    }
    double deviations = 0;
    for (const BatchAmount& batch : batches)
        deviations += std::pow(batch.total - total / games * static_cast<double>(batch.games), 2);
    Estimate estimate = around(total / games, deviations, std::ranges::count_if(batches, &BatchAmount::games), games);
    estimate.low = 2 * estimate.value - estimate.high;
    return estimate;
}

Estimate estimate_steps(std::span<const StepSums> batches) {
    const StepSums total = total_of(batches);
    if (total.games == 0) return {unknown, unknown, unknown};
    const auto games = static_cast<double>(total.games);
    const double deviations = squared_deviations_of(total, Rational(for_gmp(total.steps)) / for_gmp(total.games));
    return around(static_cast<double>(total.steps) / games, deviations, total.games, games);
}

Estimate estimate_steps_variance(std::span<const StepSums> batches) {
    const StepSums total = total_of(batches);
    if (total.games < 2) return {unknown, unknown, unknown};
    const auto games = static_cast<double>(total.games);
    const Rational mean = Rational(for_gmp(total.steps)) / for_gmp(total.games);
    const double all = squared_deviations_of(total, mean);
    double spread = 0;
    std::uint64_t samples = 0;
    for (const StepSums& batch : batches) {
        spread += std::pow(squared_deviations_of(batch, mean) - all * static_cast<double>(batch.games) / games, 2);
        samples += batch.games > 0 ? 1 : 0;
    }
    return around(all / (games - 1), spread, samples, games - 1);
}

}  // namespace stones::chance
