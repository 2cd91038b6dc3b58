// A game as a graph of numbered positions, every one of which has been listed.
#pragma once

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
        Payoffs payment = {};
    };

    /// Adds a move from the next position, which end_position() then closes. Both throw LimitError.
    void add_move(State to, std::uint32_t effect, Meter& meter);
    void end_position(Node node, Meter& meter);

    Digraph moves;
    std::vector<Node> nodes;
    std::vector<Payoffs> endings;
    std::vector<Effect> effects{1};
    std::vector<std::uint32_t> effect_of_move;  ///< It stops at the last move that has any but the first.
};

class GameGraph final : public GameModel {
public:
    /// The start is position 0. Throws InputError when a position can come round again.
    GameGraph(Players players, GraphData data, Meter& meter);

    [[nodiscard]] const GraphData& data() const { return data_; }
    [[nodiscard]] State size() const { return data_.moves.size(); }
    [[nodiscard]] std::uint32_t effect_of(std::size_t move) const {
        return move < data_.effect_of_move.size() ? data_.effect_of_move[move] : 0;
    }
    /// Every position, each after all those that it leads to.
    [[nodiscard]] const std::vector<State>& last_first() const { return order_; }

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

private:
    [[nodiscard]] const GraphData::Effect& effect(const Position& position, Move move) const {
        return data_.effects[effect_of(data_.moves.first[position.node] + move.take - 1)];
    }
    void find_traits();

    GraphData data_;
    std::vector<State> order_;
};

}  // namespace stones
