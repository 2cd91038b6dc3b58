// Chains and walks on graphs, played one step at a time.
#include <algorithm>
#include <utility>

#include "chance/absorbing_chain.hpp"
#include "chance/checks.hpp"
#include "chance/simulate/batches.hpp"
#include "chance/simulate/chain_steps.hpp"

namespace stones {
namespace chance {

std::vector<Face> dice_of(const AbsorbingChain& absorbing) {
    const std::vector<ExtendedFloat> wide = rounded_chances(absorbing);
    std::vector<double> chances(wide.size());
    std::ranges::transform(wide, chances.begin(), &ExtendedFloat::to_double);
    std::vector<Face> faces;
    for (State state = 0; state < absorbing.size(); ++state) {
        const std::span<const State> row = absorbing.moves.row(state);
        append_die(faces, row, std::span(chances).subspan(absorbing.moves.first[state], row.size()));
    }
    return faces;
}

namespace {

void play_chains(const AbsorbingChain& absorbing, std::span<const Face> dice, Batch& batch, std::uint64_t games) {
    const State size = absorbing.size();
    Random random = batch.random;
    for (; games > 0 && !cancelled(batch.options); --games) {
        State state = absorbing.start;
        const auto steps = state >= size ? 0 : steps_until_over(batch, [&] {
            if (!absorbing.has_targets) ++batch.visits[state];
            state = roll(dice.subspan(absorbing.moves.first[state], absorbing.moves.row(state).size()), random);
            return state < size;
        });
        if (!steps) continue;
        ++batch.endings[state - size];
        if (!absorbing.has_targets || state == size + reached) batch.lengths.add(*steps);
    }
    batch.random = random;
}

void play_graphs(const GraphWalk& walk, Batch& batch, std::uint64_t games) {
    Random random = batch.random;
    // The number of the latest game to visit each point, so that nothing need be cleared between games.
    std::vector<std::uint64_t> seen_in(walk.neighbours.size());
    for (; games > 0 && !cancelled(batch.options); --games) {
        State point = walk.start;
        seen_in[point] = games;
        std::size_t unseen = seen_in.size() - 1;
        const auto steps = steps_until_over(batch, [&] {
            point = walk.neighbours[point][pick_below(random, walk.neighbours[point].size())];
            unseen -= std::exchange(seen_in[point], games) != games ? 1 : 0;
            return unseen > 0;
        });
        if (!steps) continue;
        ++batch.endings[point];
        batch.lengths.add(*steps);
    }
    batch.random = random;
}

}  // namespace
}  // namespace chance

Simulation simulate_chain(const Chain& chain, Chain::State start, chance::Targets targets, const SimulationPlan& plan,
                          const Options& options) {
    using namespace chance;
    const AbsorbingChain absorbing = absorbing_chain_of(chain, start, targets);
    const std::vector<Face> dice = dice_of(absorbing);
    const auto play = [&](Batch& batch, std::uint64_t games) { play_chains(absorbing, dice, batch, games); };
    Simulation result =
        simulate({absorbing.endings, targets ? 0 : absorbing.size(), usual_chain_steps, play}, plan, options);
    if (!targets) result.visits = among_transient(absorbing, std::move(result.visits), Estimate());
    return result;
}

Simulation simulate_walk(const GraphWalk& walk, const SimulationPlan& plan, const Options& options) {
    chance::check(walk);
    const auto play = [&](chance::Batch& batch, std::uint64_t games) { chance::play_graphs(walk, batch, games); };
    return chance::simulate({.endings = walk.names.size(), .play = play}, plan, options);
}

}  // namespace stones
