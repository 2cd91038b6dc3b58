#include "model/own_game.hpp"

#if __has_include(<malloc/malloc.h>)
#include <malloc/malloc.h>
#else
#include <malloc.h>
#include <algorithm>
#endif

#include "base/fail.hpp"

namespace stones {
namespace {

// Only the allocator knows what a user's Position holds behind its pointers. 0 where it does not tell.
double heap_in_use() {
#if defined(__GLIBC__) && __GLIBC_MINOR__ >= 33
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
#elif defined(__APPLE__)
    return static_cast<double>(mstats().bytes_used);
#else
    return 0;
#endif
}

Payoffs checked_payoffs(Payoffs payoffs, int players) {
    if (std::ssize(payoffs) != players) fail("the game gives {} payoffs for {} players", payoffs.size(), players);
    for (Rational& payoff : payoffs) {
        if (payoff.get_den() == 0) fail("the game gives a payoff that divides by zero");
        payoff.canonicalize();
    }
    return payoffs;
}

// Gives whether they are chances.
bool add_moves(const detail::NumberedGame& game, std::uint32_t position, const std::vector<std::uint32_t>& moves,
               GraphData& data, Meter& meter) {
    const std::vector<Rational> weights = game.weights(position);
    const std::vector<Payoffs> payments = game.payments(position);
    for (const std::size_t count : {weights.size(), payments.size()}) {
        if (count != 0 && count != moves.size())
            fail("the game gives {} weights or payments for {} moves", count, moves.size());
    }
    for (std::size_t i = 0; i < moves.size(); ++i) {
        if (weights.empty() && payments.empty()) {
            data.add_move(moves[i], 0, meter);
            continue;
        }
        GraphData::Effect effect;
        if (!weights.empty()) effect.weight = checked_payoffs({weights[i]}, 1)[0];
        if (effect.weight <= 0)
            fail("the game gives a chance the weight {}; leave out what cannot happen", effect.weight.get_str());
        if (!payments.empty() && std::ranges::count(payments[i], 0) < std::ssize(payments[i]))
            effect.payment = checked_payoffs(payments[i], game.players());
        data.add_move(moves[i], data.number_effect(effect, meter), meter);
    }
    return !weights.empty();
}

}  // namespace

int checked_players(const detail::NumberedGame& game) {
    const int players = game.players();
    if (players < 1 || players > Rules::max_players)
        fail("the game has {} players; it may have 1 to {}", players, Rules::max_players);
    return players;
}

std::shared_ptr<GameGraph> explore(detail::NumberedGame& game, Players players, Meter& meter) {
    const int seats = checked_players(game);
    const double heap_before = heap_in_use() - meter.bytes();
    std::size_t weighed = 0;
    GraphData data;
    data.endless = game.endless();
    if (data.endless) data.endless = checked_payoffs(*data.endless, seats);
    for (std::uint32_t position = 0; position < game.size(); ++position) {
        const std::vector<std::uint32_t> moves = game.moves(position);
        meter.spend(price::position + price::own_move * static_cast<double>(moves.size()), {"positions", position});
        GraphData::Node node;
        if (moves.empty()) {
            node.ending = data.number_ending(checked_payoffs(game.payoffs(position), seats), meter);
        } else {
            const Seat mover = game.mover(position);
            if (mover < 0 || mover >= seats)
                fail("the game gives the move to seat {}, but its seats are 0 to {}", mover, seats - 1);
            node.seat = static_cast<std::uint8_t>(mover);
        }
        if (!moves.empty()) node.by_chance = add_moves(game, position, moves, data, meter);
        data.end_position(node, meter);
        // Asking the allocator is slow, so it is done whenever the game has grown by a few per cent.
        if (game.size() <= weighed + weighed / 32) continue;
        meter.hold(static_cast<double>((game.size() - std::exchange(weighed, game.size())) * game.bytes_each()));
        meter.hold(std::max(0.0, heap_in_use() - heap_before - meter.bytes()));
    }
    players.first = data.nodes.front().seat;
    return std::make_shared<GameGraph>(std::move(players), data, meter);
}

}  // namespace stones
