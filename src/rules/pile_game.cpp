#include "rules/pile_game.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/numbers.hpp"
#include "base/seats.hpp"
#include "rules/read_players.hpp"
#include "rules/traits.hpp"

namespace stones {

PileGame::PileGame(Rules rules)
    : GameModel(players_of(rules)), rules_(std::move(rules)), first_round_(rules_, other_seats({}, players())) {
    Payoffs& results = traits_.results = rules_.payoffs();
    traits_.total = total_of(results, first_round_.seats());
    std::ranges::sort(results, std::greater());
    results.erase(std::unique(results.begin(), results.end()), results.end());
    traits_.strict = std::ssize(results) == players() && rules_.eliminate() == Eliminate::none;
}

Bounds PileGame::bounds(std::span<const Seat> seats) const {
    Payoffs sorted = rules_.payoffs();
    std::ranges::sort(sorted);
    return {std::accumulate(sorted.begin(), sorted.begin() + std::ssize(seats), Rational()),
            std::accumulate(sorted.end() - std::ssize(seats), sorted.end(), Rational())};
}

Round PileGame::round(const Position& position) const {
    return first_round_.among(other_seats(position.out, first_round_.size()));
}

Standing PileGame::standing(const Position& position) const {
    std::vector<std::uint64_t> piles;
    piles.reserve(position.piles.size());
    for (const Integer& pile : position.piles) piles.push_back(at_most(pile, TakeSet::largest_pile));
    if (position.out.empty()) return first_round_.standing(piles, position.turn);
    return round(position).standing(piles, position.turn);
}

void PileGame::begin_next_rounds(Position& position) const {
    if (rules_.eliminate() == Eliminate::none) return;
    while (std::ssize(position.out) + 1 < rules_.players()) {
        const Standing now = standing(position);
        if (!now.over) return;
        const Round ended = round(position);
        const int leaver = ended.leaver(now.place);
        position.out.push_back(ended.seats()[leaver]);
        position.piles = rules_.piles();
        // The seat after the leaver slides into the leaver's place.
        position.turn = round(position).opening_turn(leaver);
    }
}

Position PileGame::start_by(Seat opener) const {
    Position position{rules_.piles(), first_round_.opening_turn(opener), {}};
    begin_next_rounds(position);
    return position;
}

std::optional<Position> PileGame::turned_start(Seat opener) const {
    return takes_are_shared(rules_) ? std::optional(start_by(opener)) : std::nullopt;
}

std::optional<Choices> PileGame::choices(const Position& position) const {
    if (std::ssize(position.out) + 1 == first_round_.size()) return std::nullopt;
    Standing now = standing(position);
    if (now.over) return std::nullopt;
    return Choices{position.out.empty() ? now.place : round(position).seats()[now.place], std::move(now.takes)};
}

Position PileGame::after(Position position, Seat mover, Move move) const {
    const auto gone_before = std::ranges::count_if(position.out, [&](Seat seat) { return seat < mover; });
    position.piles[move.pile_index] -= for_gmp(move.take);
    position.turn = first_round_.after(position.turn, mover - static_cast<int>(gone_before), move.take);
    begin_next_rounds(position);
    return position;
}

Payoffs PileGame::payoffs(const Position& position) const {
    const Payoffs& list = rules_.payoffs();
    const std::size_t players = list.size();
    Payoffs payoffs(players, list.front());
    if (position.out.empty()) {
        const auto last_taker = static_cast<std::size_t>(standing(position).place);
        for (std::size_t i = 0; i < players; ++i) payoffs[(last_taker + i) % players] = list[i];
    }
    for (std::size_t i = 0; i < position.out.size(); ++i) payoffs[position.out[i]] = list[players - 1 - i];
    return payoffs;
}

bool PileGame::repeats_earlier(const Position& position, Move move) const {
    return std::ranges::count(std::span(position.piles).first(move.pile_index), position.piles[move.pile_index]) > 0;
}

Position PileGame::canonical(Position position) const {
    std::ranges::sort(position.piles);
    return position;
}

PassedOver PileGame::passed_over(const Position& position) const {
    const Round now = round(position);
    if (now.size() == 1 || std::ranges::max(position.piles) == 0) return {};
    const std::optional<Choices> next = choices(position);
    PassedOver result;
    // The round asks about each seat in the order of play, so those it asks in vain are the ones that cannot move.
    const auto can_move = [&](int place) {
        if (next && now.seats()[place] == next->mover) return true;
        result.passed.push_back(now.seats()[place]);
        return false;
    };
    static_cast<void>(now.over_and_place(position.turn, true, can_move));
    if (!next) result.stuck = std::exchange(result.passed, {}).front();
    if (position.turn.skips) {
        const Turn unskipped{position.turn.previous, position.turn.backward};
        result.skipped = now.seats()[now.over_and_place(unskipped, true, [](int) { return true; }).second];
    }
    return result;
}

StrategyRow strategy_row(const Rules& rules, const Step& step) {
    const Turn& turn = step.before.turn;
    const bool remembers = (rules.opening() || rules.except()) && uses_last(rules);
    StrategyRow row{
        step.before.out,           {},       step.seat, turn.backward, turn.last == 0 && (remembers || rules.opening()),
        remembers ? turn.last : 0, step.move};
    for (const Integer& pile : step.before.piles) row.piles.push_back(pile.get_ui());
    const std::uint64_t taken_from = row.piles[row.move.pile_index];
    std::ranges::sort(row.out);
    std::ranges::sort(row.piles);
    row.move.pile_index = std::ranges::find(row.piles, taken_from) - row.piles.begin();
    return row;
}

}  // namespace stones
