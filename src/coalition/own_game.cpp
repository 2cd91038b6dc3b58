// The public questions about a game that is written in C++.
#include "model/own_game.hpp"

#include "base/seats.hpp"
#include "coalition/coalition.hpp"
#include "engine/solve.hpp"

namespace stones {
namespace {

struct OwnGame {
    OwnGame(detail::NumberedGame& game, Ties ties, const Options& options)
        : meter(options),
          solved(explore(game, {default_names(checked_players(game)), 0, {game.players(), ties}}, meter), meter) {}

    [[nodiscard]] std::uint32_t after(const Position& position, Move move) const {
        return solved.model().after(position, 0, move).node;
    }
    [[nodiscard]] std::vector<std::uint32_t> nodes(const Play& play) const {
        std::vector<std::uint32_t> line{0};
        for (const Step& step : play.steps) line.push_back(after(step.before, step.move));
        return line;
    }

    Meter meter;
    SolvedGame solved;
};

}  // namespace

GameSolution<std::uint32_t> detail::solve(NumberedGame& game, Ties ties, const Options& options) {
    OwnGame own(game, ties, options);
    GameResult result = stones::solve(own.solved, {});
    GameSolution<std::uint32_t> solution{std::move(result.payoff), {}, std::move(result.equilibria)};
    for (const MoveRange& move : result.moves) {
        if (move.best) solution.best_moves.push_back(own.after({}, {0, move.takes.first}));
    }
    return solution;
}

std::vector<std::uint32_t> detail::best_play(NumberedGame& game, Ties ties, const Options& options) {
    OwnGame own(game, ties, options);
    return own.nodes(selfish_line(own.solved, {}));
}

GamePlan<std::uint32_t> detail::plan(NumberedGame& game, const std::vector<Seat>& members, bool in_full, Ties ties,
                                     const Options& options) {
    OwnGame own(game, ties, options);
    GamePlan<std::uint32_t> plan{coalition_value(own.solved, checked_members(own.solved.model(), members)), {}, {}, {}};
    if (!in_full) return plan;
    const Strategist strategist(own.solved, plan.value);
    plan.line = own.nodes(strategist.line());
    for (const Step& reply : strategist.replies(plan.value.members, SIZE_MAX, SIZE_MAX))
        plan.moves.emplace(reply.before.node, own.after(reply.before, reply.move));
    if (const auto found = plan.value.self_enforcing == false ? find_betrayal(own.solved, plan.value) : std::nullopt) {
        const Step& step = found->step;
        plan.betrayal = {
            own.nodes(found->before),          step.before.node, step.seat,   own.after(step.before, found->planned),
            own.after(step.before, step.move), found->payoff,    found->share};
    }
    return plan;
}

}  // namespace stones
