#include "model/game_graph.hpp"

#include <algorithm>
#include <set>

#include "base/fail.hpp"
#include "base/seats.hpp"
#include "base/text.hpp"
#include "model/endless_play.hpp"

namespace stones {

void GraphData::add_effect(std::uint32_t effect, Meter& meter) {
    make_room(effect_of_move_, moves.to.size() - effect_of_move_.size(), meter);
    effect_of_move_.resize(moves.to.size());
    effect_of_move_.back() = effect;
}

std::uint32_t GraphData::number_effect(const Effect& effect, Meter& meter) {
    const auto [entry, is_new] = effect_numbers_.try_emplace({effect.weight, effect.payment}, effects.size());
    if (is_new) meter.hold(300 + 150 * static_cast<double>(effect.payment.size())), effects.push_back(effect);
    return entry->second;
}

std::uint32_t GraphData::number_ending(const Payoffs& payoffs, Meter& meter) {
    const auto [entry, is_new] = ending_numbers_.try_emplace(payoffs, endings.size());
    if (is_new) meter.hold(150 + 150 * static_cast<double>(payoffs.size())), endings.push_back(payoffs);
    return entry->second;
}

void GraphData::end_position(Node node, Meter& meter) {
    constexpr std::size_t most_positions = std::size_t{1} << 31;
    if (nodes.size() == most_positions) fail<LimitError>("a game may have {} positions", grouped(most_positions));
    push_counted(nodes, node, meter);
    push_counted(moves.first, moves.to.size(), meter);
}

GameGraph::GameGraph(Players players, GraphData& data, Meter& meter) : GameModel(std::move(players)) {
    const State count = data.moves.size();
    // The order is kept, and the search for it needs the rest for a while.
    meter.hold(static_cast<double>(count) * sizeof(State));
    meter.expect_memory(static_cast<double>(count) * 8 * sizeof(State));
    Components components = strong_components(data.moves);
    Digraph parts = digraph_of(components.count, [&](auto add) {
        for (State node = 0; node < count; ++node) add(components.of[node], node);
    });
    order_ = std::move(parts.to);
    ends_part_.resize(count);
    for (State part = 0; part < components.count; ++part) ends_part_[parts.first[part + 1] - 1] = true;
    traits_.has_loops = components.count < count;
    for (State node = 0; node < count && !traits_.has_loops; ++node)
        traits_.has_loops = std::ranges::count(data.moves.row(node), node) > 0;
    if (traits_.has_loops) judge_loops(data, std::move(components), meter);
    data_ = std::move(data);
    find_traits();
}

void GameGraph::judge_loops(GraphData& data, Components components, Meter& meter) {
    if (!data.endless)
        fail(
            "the game has a cycle: a position can come round again, so play need never end; give it endless_payoffs()");
    const EndlessPlay play = find_endless_play(data, std::move(components), meter);
    traits_.can_last = play.is_possible;
    if (play.is_possible) data.number_ending(*data.endless, meter);
    if (!play.paying) return;
    const auto is_cost = [](const GraphData::Effect& effect) {
        return effect.payment.empty() || effect.payment[0] < 0;
    };
    const bool is_maze = players() == 1 && std::ranges::all_of(data.effects, is_cost);
    has_endless_costs_ = is_maze && can_always_end(data.moves);
    if (has_endless_costs_) return;
    throw EndlessPayments(
        is_maze ? "costs can go on for ever, and from some positions the game cannot be ended; give those a way out"
                : "payments can go on for ever, so the game has no value; keep a count in the state that ends them",
        *play.paying);
}

void GameGraph::for_each_part(const std::function<void(std::span<const State>, bool)>& visit) const {
    for (std::size_t begin = 0, end = 0; begin < order_.size(); begin = end) {
        while (!ends_part_[end++]) {
        }
        const State node = order_[begin];
        visit({&order_[begin], end - begin},
              end - begin > 1 || (traits_.has_loops && std::ranges::count(data_.moves.row(node), node) > 0));
    }
}

double GameGraph::largest_payoff() const {
    Rational largest = 0;
    const auto take_in = [&](const Payoffs& payoffs) {
        for (const Rational& payoff : payoffs) largest = std::max<Rational>(largest, abs(payoff));
    };
    std::ranges::for_each(data_.endings, take_in);
    std::ranges::for_each(data_.effects, take_in, &GraphData::Effect::payment);
    return std::min(largest, Rational(1e300)).get_d();
}

void GameGraph::use_floating_point() {
    const auto is_extreme = [](const GraphData::Effect& effect) {
        return effect.weight > 1e150 || effect.weight < 1e-150;
    };
    if (largest_payoff() > 1e150 || std::ranges::any_of(data_.effects, is_extreme))
        fail_on<LimitError>(
            "--float", "in floating point, weights are from 1e-150 to 1e150, and payoffs up to 1e150; give --exact");
    traits_.is_exact = false;
    traits_.tolerance = GameTraits::float_tie * largest_payoff();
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
    traits_.has_choice = false;
    for (State node = 0; node < size() && !traits_.has_choice; ++node)
        traits_.has_choice = !data_.nodes[node].by_chance && data_.moves.row(node).size() > 1;
    traits_.strict = !traits_.has_choice || players() == 1 || (players() == 2 && traits_.total) ||
                     (endings_differ_for_all && !traits_.has_chance && !traits_.has_payments && !traits_.has_loops);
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
