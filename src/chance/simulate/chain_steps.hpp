// What the games that go one step at a time share.
#pragma once

#include "chance/absorbing_chain.hpp"
#include "chance/simulate/batches.hpp"

namespace stones::chance {

/// Some chains end only after 10^30 steps.
inline constexpr std::uint64_t usual_chain_steps = 1'000'000;

/// Plays while step() says that the game goes on. Empty when the game was given up.
template <class Step>
std::optional<std::uint64_t> steps_until_over(Batch& batch, const Step& step) {
    std::uint64_t steps = 0;
    do {
        for (const std::uint64_t pause = batch.next_pause(steps); steps < pause;) {
            ++steps;
            if (!step()) return steps;
        }
    } while (!batch.must_give_up(steps));
    ++batch.unfinished;
    return std::nullopt;
}

/// One for each live state, whose faces are numbered as its moves are, and give where they lead.
std::vector<Face> dice_of(const AbsorbingChain& absorbing);

}  // namespace stones::chance
