#include "engine/evaluator.hpp"

#include "engine/graph_evaluator.hpp"
#include "engine/pile_evaluator.hpp"

namespace stones {

std::unique_ptr<Evaluator> make_evaluator(const GameModel& model, Valuation& valuation, Meter& meter, TableUse use) {
    if (model.pile_rules() != nullptr) return std::make_unique<PileEvaluator>(model, valuation, meter, use);
    return std::make_unique<GraphEvaluator>(dynamic_cast<const GameGraph&>(model), valuation, meter);
}

std::vector<ValuedMoves> best_moves(const MoveValues& values, const Valuation& valuation) {
    std::vector<ValuedMoves> best;
    for (const ValuedMoves& moves : values.moves) {
        const auto order =
            best.empty() ? std::weak_ordering::equivalent : valuation.compare(values.mover, moves.value, best[0].value);
        if (std::is_gt(order)) best.clear();
        if (std::is_gteq(order)) best.push_back(moves);
    }
    return best;
}

Move break_tie(std::span<const ValuedMoves> moves, const Position& position, Ties ties) {
    const bool most = ties == Ties::most;
    const auto pick = [&](const ValuedMoves& range) {
        return Move{range.pile_index, most ? range.takes.last : range.takes.first};
    };
    Move chosen = pick(moves.front());
    for (const ValuedMoves& range : moves.subspan(1)) {
        const Move move = pick(range);
        const auto order = move.take != chosen.take
                               ? move.take <=> chosen.take
                               : cmp(position.piles[move.pile_index], position.piles[chosen.pile_index]) <=> 0;
        if (most ? std::is_gt(order) : std::is_lt(order)) chosen = move;
    }
    return chosen;
}

}  // namespace stones
