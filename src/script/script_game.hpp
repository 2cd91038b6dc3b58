// A game written in Lua: its positions as a graph, and the script's own words for them.
#pragma once

#include <functional>

#include "model/game_graph.hpp"
#include "script/script_source.hpp"
#include "script/state_table.hpp"

namespace stones::script {

class Interpreter;

class ScriptGame {
public:
    /// Runs the file. The memory is charged to the meter. `on_print` gets each line that the script prints.
    ScriptGame(ScriptSource source, Meter& meter, std::function<void(std::string_view)> on_print);
    ~ScriptGame();
    ScriptGame(const ScriptGame&) = delete;
    ScriptGame& operator=(const ScriptGame&) = delete;

    [[nodiscard]] const Declarations& declared() const;

    void add_start(const std::vector<Integer>& piles, Seat seat);
    /// As --payoff-if, for a script without a function `payoffs`.
    std::map<Seat, Payoffs> payoffs_if;
    /// Once, after the starts: lists every position that they lead to.
    std::shared_ptr<GameGraph> explore(Players players);

    std::string describe(State node);
    std::vector<std::string> labels(State node);
    /// Positions that differ only in the seat to move have the same one.
    [[nodiscard]] State state_of(State node) const { return places_[node].state; }

private:
    friend class Explorer;

    struct Place {
        State state;
        std::uint8_t seat;
    };

    State node_of(State state, Seat seat);
    State state_number(std::string_view code, std::size_t hash);
    Interpreter& refreshed();
    void pass_on(std::string_view printed);
    [[nodiscard]] const GraphData& data() const { return graph_ ? graph_->data() : data_; }
    /// "It was asked about ..., which comes after ..."
    std::string whereabouts(State node);
    [[nodiscard]] std::string size_reached() const;

    ScriptSource source_;
    Meter& meter_;
    std::function<void(std::string_view)> on_print_;
    std::size_t printed_bytes_ = 0;
    std::unique_ptr<Interpreter> interpreter_;
    std::vector<std::string> names_;
    StateTable states_;
    std::vector<Place> places_;
    std::vector<State> nodes_;  // By state and seat.
    GraphData data_;
    std::shared_ptr<GameGraph> graph_;
};

}  // namespace stones::script
