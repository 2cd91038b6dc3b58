// Finding where a pact comes apart.
#include <algorithm>

#include "base/ranges.hpp"
#include "coalition/coalition.hpp"
#include "engine/play_out.hpp"

namespace stones {
namespace {

template <class Keep>
MoveValues only(MoveValues offered, Keep keep) {
    std::erase_if(offered.moves, [&](const ValuedMoves& moves) { return !keep(moves.value); });
    return offered;
}

MoveValues without_move(MoveValues offered, Move move) {
    std::vector<ValuedMoves> rest;
    for (const ValuedMoves& moves : offered.moves) {
        const TakeRanges removed =
            moves.pile_index == move.pile_index ? TakeRanges{{move.take, move.take}} : TakeRanges();
        for (const TakeRange range : without({moves.takes}, removed))
            rest.push_back({moves.pile_index, range, moves.value});
    }
    offered.moves = std::move(rest);
    return offered;
}

// Keeps to positions where the sum can be forced but the pact does not hold. The game cannot end in one, so sooner or
// later a member must pass over a tempting move.
class BetrayalHunt {
public:
    BetrayalHunt(const GameModel& model, const Pact& pact) : model_(model), pact_(pact) {}

    std::optional<Betrayal> found;

    std::optional<Move> move(const Position& position, const MoveValues& all) {
        const MoveValues offered = distinct_moves(model_, position, all);
        const Seat mover = offered.mover;
        const auto best_of = [&](const MoveValues& moves) {
            return break_tie(best_moves(moves, pact_), position, ties_);
        };
        if (!pact_.is_member(mover)) return best_of(only(offered, [&](ValueId value) { return !pact_.holds(value); }));

        const MoveValues tempting = only(offered, [&](ValueId value) { return pact_.tempts(mover, value); });
        if (tempting.moves.empty()) return best_of(offered);
        const MoveValues harmful = only(tempting, [&](ValueId value) { return !pact_.keeps_sum(value); });
        if (harmful.moves.empty() && tempting.moves.size() == 1 && width(tempting.moves[0].takes) == 1)
            return best_of(tempting);

        const auto payoff = [&](const ValuedMoves& moves) { return pact_.selfish_payoff(mover, moves.value); };
        const ValuedMoves richest =
            std::ranges::max(harmful.moves.empty() ? tempting.moves : harmful.moves, {}, payoff);
        const Move move = break_tie({&richest, 1}, position, ties_);
        found = {
            {}, {position, mover, move}, best_of(without_move(offered, move)), payoff(richest), pact_.share(mover)};
        return std::nullopt;
    }

private:
    const GameModel& model_;
    const Pact& pact_;
    Ties ties_ = model_.preferences().ties;
};

}  // namespace

std::optional<Betrayal> find_betrayal(SolvedGame& game, const CoalitionValue& coalition) {
    const Solved<Pact> pact = game.pact(coalition.members, coalition.guaranteed);
    BetrayalHunt hunt(game.model(), pact->valuation);
    Play before =
        play_out(game.model(), *pact->table, game.meter(), game.model().start(),
                 [&](const Position& position, const MoveValues& offered) { return hunt.move(position, offered); });
    if (hunt.found) hunt.found->before = std::move(before);
    return hunt.found;
}

}  // namespace stones
