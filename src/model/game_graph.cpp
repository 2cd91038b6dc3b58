#include "model/game_graph.hpp"

#include <algorithm>
#include <set>

#include "base/fail.hpp"
#include "base/seats.hpp"
#include "base/text.hpp"

namespace stones {
namespace {

// A vector that grows needs room for the old items beside the new.
template <class Item>
void push_counted(std::vector<Item>& items, const Item& item, Meter& meter) {
    if (items.size() == items.capacity()) {
        const auto old_bytes = static_cast<double>(items.capacity() * sizeof(Item));
        const std::size_t room = items.size() + items.size() / 2 + 16;
        meter.hold(static_cast<double>(room * sizeof(Item)));
        items.reserve(room);
        meter.release(old_bytes);
    }
    items.push_back(item);
}

}  // namespace

void GraphData::add_move(State to, std::uint32_t effect, Meter& meter) {
    push_counted(moves.to, to, meter);
    while (effect != 0 && effect_of_move.size() < moves.to.size()) push_counted(effect_of_move, 0U, meter);
    if (effect != 0) effect_of_move.back() = effect;
}

void GraphData::end_position(Node node, Meter& meter) {
    constexpr std::size_t most_positions = std::size_t{1} << 31;
    if (nodes.size() == most_positions) fail<LimitError>("a game may have {} positions", grouped(most_positions));
    push_counted(nodes, node, meter);
    push_counted(moves.first, moves.to.size(), meter);
}

GameGraph::GameGraph(Players players, GraphData data, Meter& meter)
    : GameModel(std::move(players)), data_(std::move(data)) {
    // The order is kept, and the search for it needs the rest for a while.
    meter.hold(static_cast<double>(size()) * sizeof(State));
    meter.expect_memory(static_cast<double>(size()) * 8 * sizeof(State));
    const Components components = strong_components(data_.moves);
    order_.resize(size());
    for (State node = 0; node < size(); ++node) {
        if (components.count < size() || std::ranges::count(data_.moves.row(node), node) > 0)
            fail("the game has a cycle: a position can come round again, so play need never end");
        order_[components.of[node]] = node;
    }
    find_traits();
}

void GameGraph::find_traits() {
    const std::vector<Seat> all = other_seats({}, players());
    traits_.has_chance = std::ranges::any_of(data_.nodes, &GraphData::Node::by_chance);
    bool payments_cancel = true;
    for (const GraphData::Effect& effect : data_.effects) {
        traits_.has_payments |= !effect.payment.empty();
        payments_cancel &= effect.payment.empty() || total_of(effect.payment, all) == 0;
    }
    std::set<Rational> totals;
    std::set<Rational, std::greater<>> results;
    std::set<std::pair<Seat, Rational>> by_seat;
    for (const Payoffs& ending : data_.endings) {
        totals.insert(total_of(ending, all));
        results.insert(ending.begin(), ending.end());
        for (const Seat seat : all) by_seat.emplace(seat, ending[seat]);
    }
    if (totals.size() == 1 && payments_cancel) traits_.total = *totals.begin();
    if (!traits_.has_payments) traits_.results.assign(results.begin(), results.end());
    const bool endings_differ_for_all = by_seat.size() == data_.endings.size() * all.size();
    traits_.strict = players() == 1 || (players() == 2 && traits_.total) ||
                     (endings_differ_for_all && !traits_.has_chance && !traits_.has_payments);
}

Bounds GameGraph::bounds(std::span<const Seat> seats) const {
    if (traits_.has_payments) return {};
    const auto sum = [&](const Payoffs& ending) { return total_of(ending, seats); };
    const auto [least, most] = std::ranges::minmax_element(data_.endings, {}, sum);
    return {sum(*least), sum(*most)};
}

std::optional<Choices> GameGraph::choices(const Position& position) const {
    const std::size_t count = data_.moves.row(position.node).size();
    if (count == 0) return std::nullopt;
    const GraphData::Node& node = data_.nodes[position.node];
    return Choices{node.seat, {{{1, count}}}, node.by_chance};
}

bool GameGraph::repeats_earlier(const Position& position, Move move) const {
    const std::span<const State> row = data_.moves.row(position.node);
    return std::ranges::count(row.first(move.take - 1), row[move.take - 1]) > 0;
}

}  // namespace stones
