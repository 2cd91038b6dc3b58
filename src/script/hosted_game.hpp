// A game whose functions are those of another language, which numbers its own states from 0 as they turn up.
#pragma once

#include "script/game_source.hpp"

namespace stones::script {

class HostedGame : public GameSource {
public:
    [[nodiscard]] const Declarations& declared() const override { return declared_; }
    void add_start(const std::vector<Integer>& piles, Seat seat) override;
    std::shared_ptr<GameGraph> explore(Players players, const std::map<Seat, Payoffs>& payoffs_if) override;
    std::string describe(State node) override { return words_for(state_of(node)); }
    std::vector<std::string> labels(State node) override;
    [[nodiscard]] State state_of(State node) const override { return places_[node].state; }

protected:
    struct Option {
        State state = 0;
        std::uint32_t effect = 0;  ///< From effect().
        std::optional<Seat> next = std::nullopt;
        bool by_chance = false;
        bool pays = false;
    };

    HostedGame(Declarations declared, Meter& meter) : declared_(std::move(declared)), meter_(meter) {}

    /// Throws InputError unless the weight is positive.
    std::uint32_t effect(const Rational& weight, Payoffs payment);

    virtual State start(const std::vector<Integer>& piles) = 0;
    virtual void list_options(State state, Seat seat, std::vector<Option>& options) = 0;
    virtual std::vector<std::string> option_labels(State state, Seat seat) = 0;
    /// Asked only if Declarations::has_payoffs.
    virtual Payoffs payoffs(State state, Seat seat) = 0;
    virtual std::string words_for(State state) = 0;

private:
    struct Place {
        State state;
        Seat seat;
    };

    State node_of(State state, Seat seat);
    /// Adds its moves, and gives whether they are chances.
    bool add_options(Place place);

    Declarations declared_;
    Meter& meter_;
    std::vector<Place> places_;
    std::vector<State> nodes_;  // By state and seat.
    // By state: a position whose moves serve every seat, since they do not depend on it.
    std::vector<State> like_;
    std::vector<Option> options_;
    GraphData data_;
    std::shared_ptr<GameGraph> graph_;
};

}  // namespace stones::script
