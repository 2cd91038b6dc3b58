#include "chance/simulate/batches.hpp"

#include <mutex>
#include <numeric>

#include "base/fail.hpp"
#include "base/parallel.hpp"
#include "chance/simulate/statistics.hpp"

namespace stones::chance {
namespace {

// Changing any of these changes what a seed gives.
constexpr std::uint64_t most_batches = 256;        // Enough to share among threads, and to measure their spread.
constexpr std::uint64_t steps_to_a_run = 1 << 21;  // Between two looks at the cancel flag: a few milliseconds.

// Returns how many games were played.
std::uint64_t play_batch(const Game& game, Batch& batch, std::uint64_t games, std::atomic<std::uint64_t>& done,
                         std::uint64_t planned) {
    for (std::uint64_t played = 0; played < games && !cancelled(batch.options);) {
        const std::uint64_t each =
            played == 0 ? steps_to_a_run : 1 + (batch.lengths.steps + batch.unfinished * batch.max_steps) / played;
        // Runs grow gradually, since the first games say little about the length of the rest.
        const std::uint64_t run = std::min({games - played, 1 + 16 * played, 1 + steps_to_a_run / each});
        game.play(batch, run);
        played += run;
        if (batch.options.on_progress) batch.options.on_progress({"games", done += run, planned});
    }
    return std::accumulate(batch.endings.begin(), batch.endings.end(), batch.unfinished);
}

}  // namespace

Simulation simulate(const Game& game, const SimulationPlan& plan, const Options& options, Estimate* earned) {
    Simulation result;
    result.seed = plan.seed;
    result.max_steps = plan.max_steps.value_or(game.usual_max_steps);
    if (plan.games < 1 || plan.games > max_simulated_games)
        fail_on("--simulate", "--simulate: give from 1 to 10^15 games");
    if (result.max_steps < 1 || result.max_steps > max_simulated_steps)
        fail_on("--max-steps", "--max-steps: give from 1 to 10^12");
    const std::uint64_t batches = std::min(plan.games, most_batches);
    const auto counts = static_cast<double>(game.endings + game.visited_states);
    require_memory(options,
                   counts * (80 + 16.0 * static_cast<double>(std::min<std::uint64_t>(thread_count(options), batches))),
                   "the simulation");

    std::mutex totals_mutex;
    std::vector<std::uint64_t> endings(game.endings);
    std::vector<BatchSums> visits(game.visited_states);
    BatchSums games;
    std::uint64_t batches_played = 0;
    std::vector<StepSums> lengths(batches);
    std::vector<BatchAmount> earnings(batches);
    std::atomic<std::uint64_t> done = 0;
    parallel_for(options, batches, [&](std::uint64_t index, unsigned /*worker*/) {
        if (cancelled(options)) return;
        Batch batch{random_for(plan.seed, index), result.max_steps, options, std::vector<std::uint64_t>(endings.size()),
                    std::vector<std::uint64_t>(visits.size())};
        const std::uint64_t played = play_batch(game, batch, (plan.games + index) / batches, done, plan.games);
        lengths[index] = batch.lengths;
        const std::uint64_t units = game.per_step ? batch.lengths.steps : played;
        earnings[index] = {batch.earned, units};
        const std::scoped_lock lock(totals_mutex);
        for (std::size_t i = 0; i < endings.size(); ++i) endings[i] += batch.endings[i];
        for (std::size_t i = 0; i < visits.size(); ++i) {
            if (batch.visits[i] != 0) visits[i].add(batch.visits[i], units);
        }
        games.add(units, units);
        result.games += played;
        batches_played += played > 0 ? 1 : 0;
        result.unfinished += batch.unfinished;
    });

    if (earned != nullptr) *earned = estimate_amount(earnings);
    result.interrupted = cancelled(options) && (result.games < plan.games || result.unfinished > 0);
    for (const std::uint64_t count : endings) result.endings.push_back(estimate_share(count, result.games));
    for (const BatchSums& sums : visits) result.visits.push_back(estimate_mean(sums, games, batches_played));
    result.steps = estimate_steps(lengths);
    result.steps_variance = estimate_steps_variance(lengths);
    return result;
}

}  // namespace stones::chance
