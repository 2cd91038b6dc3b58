// A game written in Lua: its positions as a graph, and the script's own words for them.
#pragma once

#include <functional>

#include "model/game_graph.hpp"
#include "script/game_source.hpp"
#include "script/script_source.hpp"
#include "script/state_table.hpp"

namespace stones::script {

class Interpreter;

class ScriptGame final : public GameSource {
public:
    /// Runs the file. The memory is charged to the meter. `on_print` gets each line that the script prints.
    ScriptGame(ScriptSource source, Meter& meter, std::function<void(std::string_view)> on_print);
    ~ScriptGame() override;
    ScriptGame(const ScriptGame&) = delete;
    ScriptGame& operator=(const ScriptGame&) = delete;

    [[nodiscard]] const Declarations& declared() const override;
    void add_start(const std::vector<Integer>& piles, Seat seat) override;
    std::shared_ptr<GameGraph> explore(Players players, const std::map<Seat, Payoffs>& payoffs_if) override;
    std::string describe(State node) override;
    std::vector<std::string> labels(State node) override;
    [[nodiscard]] State state_of(State node) const override { return places_[node].state; }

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
    std::map<Seat, Payoffs> payoffs_if_;
    StateTable states_;
    std::vector<Place> places_;
    std::vector<State> nodes_;  // By state and seat.
    GraphData data_;
    std::shared_ptr<GameGraph> graph_;
};

}  // namespace stones::script
