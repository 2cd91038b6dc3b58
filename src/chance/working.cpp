#include "base/fail.hpp"
#include "base/text.hpp"
#include "chance/absorbing_chain.hpp"
#include "chance/linear/lifting.hpp"

namespace stones {

ChainWorking explain_chain(const Chain& chain, chance::Targets targets, const Options& options) {
    const chance::AbsorbingChain absorbing = chance::absorbing_chain_of(chain, std::nullopt, targets);
    const State size = absorbing.size();
    if (std::max(size, absorbing.endings) > max_explained_states) {
        fail_on<LimitError>(
            "--explain",
            "--explain shows up to {} states and as many endings, and this game has {} and {}; leave it out",
            max_explained_states, counted(size, "state"), counted(absorbing.endings, "ending"));
    }
    const std::vector<Rational> chances = chance::exact_chances(absorbing);
    const ChainWorking::Matrix by_state(size, std::vector<Rational>(size));
    const ChainWorking::Matrix by_ending(size, std::vector<Rational>(absorbing.endings));
    ChainWorking working{absorbing.live, by_state, by_ending, by_state, by_ending, std::vector<Rational>(size)};
    for (State from = 0; from < size; ++from) {
        for (std::size_t move = absorbing.moves.first[from]; move < absorbing.moves.first[from + 1]; ++move) {
            const State to = absorbing.moves.to[move];
            (to < size ? working.q[from][to] : working.r[from][to - size]) += chances[move];
        }
    }

    Meter meter(options, "the working of this chain");
    const chance::FrontPlan plan = chance::plan_fronts(absorbing.moves, meter);
    chance::ExactSolver solver(plan, absorbing.moves, chances, meter);
    for (State from = 0; from < size; ++from) {
        std::vector<Rational>& visits = working.fundamental[from];
        visits[from] = 1;
        visits = solver.solve(chance::Side::left, visits);
        for (State via = 0; via < size; ++via) {
            working.steps[from] += visits[via];
            for (State ending = 0; ending < absorbing.endings; ++ending) {
                working.endings[from][ending] += visits[via] * working.r[via][ending];
            }
        }
    }
    return working;
}

}  // namespace stones
