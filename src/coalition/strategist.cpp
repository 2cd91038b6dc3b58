#include <algorithm>
#include <deque>
#include <set>

#include "coalition/coalition.hpp"
#include "engine/play_out.hpp"

namespace stones {

MoveValues distinct_moves(const GameModel& model, const Position& position, MoveValues values) {
    std::erase_if(values.moves, [&](const ValuedMoves& moves) {
        return model.repeats_earlier(position, {moves.pile_index, moves.takes.first});
    });
    return values;
}

Strategist::Strategist(SolvedGame& game, const CoalitionValue& coalition)
    : game_(game),
      pact_(coalition.self_enforcing == true ? game.pact(coalition.members, coalition.guaranteed) : nullptr),
      guarantee_(pact_ ? nullptr : game.guarantee(coalition.members)) {}

Move Strategist::move(const Position& position, const MoveValues& values) const {
    if (values.chosen) return *values.chosen;
    std::vector<ValuedMoves> moves;
    if (pact_ && pact_->valuation.is_member(values.mover))
        moves = pact_->valuation.securing_moves(distinct_moves(game_.model(), position, values));
    if (moves.empty()) moves = pact_ ? best_moves(values, pact_->valuation) : best_moves(values, guarantee_->valuation);
    return break_tie(moves, position, game_.model().preferences().ties);
}

Play Strategist::line() const {
    return play_out(game_.model(), table(), game_.meter(), game_.model().start(),
                    [&](const Position& position, const MoveValues& values) { return move(position, values); });
}

std::vector<Step> Strategist::replies(std::span<const Seat> seats, std::size_t most, std::size_t most_positions) const {
    const GameModel& model = game_.model();
    std::set<Position> met{model.start()};
    std::set<std::pair<Position, Seat>> listed;
    std::vector<Step> replies;
    for (std::deque<Position> waiting{model.start()}; !waiting.empty(); waiting.pop_front()) {
        const Position& position = waiting.front();
        const MoveValues values = table().moves(position);
        const auto follow = [&](Move next) {
            const auto [entry, is_new] = met.insert(model.canonical(model.after(position, values.mover, next)));
            if (is_new) waiting.push_back(*entry);
        };
        if (!values.moves.empty() && !values.by_chance && std::ranges::binary_search(seats, values.mover)) {
            const Step reply{position, values.mover, move(position, values)};
            // Who moved before, and in which order others left, make no difference to the mover.
            Position seen{model.canonical(position).piles,
                          {0, position.turn.backward, false, position.turn.last},
                          position.out,
                          position.node};
            std::ranges::sort(seen.out);
            if (listed.emplace(std::move(seen), values.mover).second) replies.push_back(reply);
            follow(reply.move);
        } else {
            for (const ValuedMoves& moves : values.moves) {
                for (Take take = moves.takes.first; take <= moves.takes.last && met.size() <= most_positions; ++take)
                    follow({moves.pile_index, take});
            }
        }
        if (replies.size() > most || met.size() > most_positions) return {};
    }
    return replies;
}

}  // namespace stones
