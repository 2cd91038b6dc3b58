#include "model/own_game.hpp"

#if __has_include(<malloc/malloc.h>)
#include <malloc/malloc.h>
#else
#include <malloc.h>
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

}  // namespace

int checked_players(const detail::NumberedGame& game) {
    const int players = game.players();
    if (players < 1 || players > Rules::max_players)
        fail("the game has {} players; it may have 1 to {}", players, Rules::max_players);
    return players;
}

std::shared_ptr<const GameGraph> explore(detail::NumberedGame& game, Players players, Meter& meter) {
    const int seats = checked_players(game);
    const double heap_before = heap_in_use() - meter.bytes();
    std::size_t weighed = 0;
    GraphData data;
    std::map<Payoffs, std::uint32_t> endings;
    for (std::uint32_t position = 0; position < game.size(); ++position) {
        const std::vector<std::uint32_t> moves = game.moves(position);
        meter.spend(price::position + price::own_move * static_cast<double>(moves.size()), {"positions", position});
        GraphData::Node node;
        if (moves.empty()) {
            const auto [entry, is_new] =
                endings.try_emplace(checked_payoffs(game.payoffs(position), seats), endings.size());
            if (is_new) data.endings.push_back(entry->first);
            node.ending = entry->second;
        } else {
            const Seat mover = game.mover(position);
            if (mover < 0 || mover >= seats)
                fail("the game gives the move to seat {}, but its seats are 0 to {}", mover, seats - 1);
            node.seat = static_cast<std::uint8_t>(mover);
        }
        for (const std::uint32_t to : moves) data.add_move(to, 0, meter);
        data.end_position(node, meter);
        // Asking the allocator is slow, so it is done whenever the game has grown by a few per cent.
        if (game.size() <= weighed + weighed / 32) continue;
        meter.hold(static_cast<double>((game.size() - std::exchange(weighed, game.size())) * game.bytes_each()));
        meter.hold(std::max(0.0, heap_in_use() - heap_before - meter.bytes()));
    }
    players.first = data.nodes.front().seat;
    return std::make_shared<const GameGraph>(std::move(players), std::move(data), meter);
}

}  // namespace stones
