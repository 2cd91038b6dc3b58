// A game as a graph of numbered positions, every one of which has been listed.
#pragma once

#include <functional>
#include <map>

#include "base/digraph.hpp"
#include "base/meter.hpp"
#include "model/game_model.hpp"

namespace stones {

/// The positions in the order of their numbers, as whoever explores a game writes them down.
struct GraphData {
    struct Node {
        std::uint32_t ending = 0;  ///< Into `endings`, where there are no moves.
        std::uint8_t seat = 0;
        bool by_chance = false;
    };
    struct Effect {
        Rational weight = 1;
        Payoffs payment = {};  ///< Empty for nothing.
    };

    /// Adds a move from the next position, which end_position() then closes. These four throw LimitError.
    void add_move(State to, std::uint32_t effect, Meter& meter) {
        push_counted(moves.to, to, meter);
        if (effect != 0) add_effect(effect, meter);
    }
    void end_position(Node node, Meter& meter);
    std::uint32_t number_effect(const Effect& effect, Meter& meter);
    std::uint32_t number_ending(const Payoffs& payoffs, Meter& meter);

    [[nodiscard]] std::uint32_t effect_number(std::size_t move) const {
        return move < effect_of_move_.size() ? effect_of_move_[move] : 0;
    }
    [[nodiscard]] const Effect& effect(std::size_t move) const { return effects[effect_number(move)]; }

    Digraph moves;
    std::vector<Node> nodes;
    std::vector<Payoffs> endings;
    std::vector<Effect> effects{1};
    /// One for each row of a table. The game's own start is position 0.
    std::vector<State> starts;
    /// The payoffs of a game that never ends. Without them, no position may come round again.
    std::optional<Payoffs> endless;

private:
    void add_effect(std::uint32_t effect, Meter& meter);

    std::vector<std::uint32_t> effect_of_move_;  // It stops at the last move that has any but the first.
    std::map<std::pair<Rational, Payoffs>, std::uint32_t> effect_numbers_{{{1, {}}, 0}};
    std::map<Payoffs, std::uint32_t> ending_numbers_;
};

struct EndlessPayments : InputError {
    EndlessPayments(const std::string& message, State at) : InputError(message), node(at) {}
    State node;
};

class GameGraph final : public GameModel {
public:
    /// Takes the data, unless it throws: InputError for a loop that is not allowed, or EndlessPayments.
    GameGraph(Players players, GraphData& data, Meter& meter);

    /// Before anything is solved.
    void use_floating_point();

    [[nodiscard]] const GraphData& data() const { return data_; }
    [[nodiscard]] State size() const { return data_.moves.size(); }
    /// Every position, each after all those that it leads to but cannot come back from.
    [[nodiscard]] const std::vector<State>& last_first() const { return order_; }
    /// The strongly connected parts, in that order.
    void for_each_part(const std::function<void(std::span<const State> part, bool is_loop)>& visit) const;
    /// Whether it is a maze: one player, who may pay for ever but need not.
    [[nodiscard]] bool has_endless_costs() const { return has_endless_costs_; }
    [[nodiscard]] double largest_payoff() const;

    [[nodiscard]] Bounds bounds(std::span<const Seat> seats) const override;
    [[nodiscard]] Position start() const override { return {}; }
    [[nodiscard]] std::optional<Choices> choices(const Position& position) const override;
    [[nodiscard]] Position after(Position position, Seat /*mover*/, Move move) const override {
        return {.node = data_.moves.row(position.node)[move.take - 1]};
    }
    [[nodiscard]] Payoffs payment(const Position& position, Move move) const override {
        return effect(position, move).payment;
    }
    [[nodiscard]] Rational weight(const Position& position, Move move) const override {
        return effect(position, move).weight;
    }
    [[nodiscard]] Payoffs payoffs(const Position& position) const override {
        return data_.endings[data_.nodes[position.node].ending];
    }
    [[nodiscard]] bool repeats_earlier(const Position& position, Move move) const override;
    [[nodiscard]] const GameGraph* graph() const override { return this; }

private:
    [[nodiscard]] const GraphData::Effect& effect(const Position& position, Move move) const {
        return data_.effect(data_.moves.first[position.node] + move.take - 1);
    }
    void judge_loops(GraphData& data, Components components, Meter& meter);
    void find_traits();

    GraphData data_;
    std::vector<State> order_;
    std::vector<bool> ends_part_;
    bool has_endless_costs_ = false;
};

}  // namespace stones
