#include "script/hosted_game.hpp"

#include "base/fail.hpp"
#include "base/prices.hpp"
#include "base/text.hpp"
#include "rules/payoffs.hpp"

namespace stones::script {

std::uint32_t HostedGame::effect(const Rational& weight, Payoffs payment) {
    if (weight <= 0) fail("a chance has the weight {}, and none can be negative", weight.get_str());
    if (std::ranges::count(payment, 0) == std::ssize(payment)) payment.clear();
    return data_.number_effect({weight, std::move(payment)}, meter_);
}

State HostedGame::node_of(State state, Seat seat) {
    // The host does not tell what a state takes, so this is for a small one.
    constexpr double state_bytes = 200;
    while (like_.size() <= state) {
        meter_.hold(state_bytes);
        push_counted(like_, no_state, meter_);
        for (Seat each = 0; each < declared_.players; ++each) push_counted(nodes_, no_state, meter_);
    }
    State& node = nodes_[std::size_t{state} * declared_.players + seat];
    if (node == no_state) {
        node = static_cast<State>(places_.size());
        push_counted(places_, {state, seat}, meter_);
    }
    return node;
}

void HostedGame::add_start(const std::vector<Integer>& piles, Seat seat) {
    meter_.spend(price::script_start, {"starts", data_.starts.size()});
    push_counted(data_.starts, node_of(start(piles), seat), meter_);
}

bool HostedGame::add_options(Place place) {
    const Seat following = (place.seat + 1) % declared_.players;
    if (const State twin = like_[place.state]; twin != no_state) {
        const bool by_chance = data_.nodes[twin].by_chance;
        for (std::size_t move = data_.moves.first[twin]; move < data_.moves.first[twin + 1]; ++move)
            data_.add_move(node_of(state_of(data_.moves.to[move]), by_chance ? place.seat : following),
                           data_.effect_number(move), meter_);
        return by_chance;
    }
    options_.clear();
    list_options(place.state, place.seat, options_);
    meter_.spend(price::hosted_move * static_cast<double>(1 + options_.size()));
    bool serves_all = !declared_.moves_need_seat;
    for (const Option& option : options_) {
        if (option.by_chance != options_[0].by_chance)
            fail("moves gives both choices and chances at {}; give the dice a state of their own",
                 quoted(words_for(place.state)));
        serves_all = serves_all && !option.next && !option.pays;
        data_.add_move(node_of(option.state, option.next.value_or(option.by_chance ? place.seat : following)),
                       option.effect, meter_);
    }
    if (serves_all) like_[place.state] = static_cast<State>(data_.nodes.size());
    return !options_.empty() && options_[0].by_chance;
}

std::shared_ptr<GameGraph> HostedGame::explore(Players players, const std::map<Seat, Payoffs>& payoffs_if) {
    data_.endless = declared_.endless;
    while (data_.nodes.size() < places_.size()) {
        const Place place = places_[data_.nodes.size()];
        GraphData::Node node{0, static_cast<std::uint8_t>(place.seat), add_options(place)};
        const std::size_t moves = data_.moves.to.size() - data_.moves.first.back();
        if (moves == 0) {
            const Seat last_mover = (place.seat + declared_.players - 1) % declared_.players;
            node.ending = data_.number_ending(declared_.has_payoffs
                                                  ? payoffs(place.state, place.seat)
                                                  : payoffs_after(last_mover, declared_.from_last_mover, payoffs_if),
                                              meter_);
        }
        data_.end_position(node, meter_);
        meter_.spend(price::position + price::script_move * static_cast<double>(moves),
                     {"positions", data_.nodes.size()});
    }
    try {
        return graph_ = std::make_shared<GameGraph>(std::move(players), data_, meter_);
    } catch (const EndlessPayments& error) {
        fail("{}\nat {}", error.what(), quoted(describe(error.node)));
    }
}

std::vector<std::string> HostedGame::labels(State node) {
    std::vector<std::string> labels = option_labels(state_of(node), places_[node].seat);
    if (labels.size() != graph_->data().moves.row(node).size())
        fail("moves gave other moves when it was asked again about {}; it may depend only on the state and the seat",
             quoted(describe(node)));
    return labels;
}

}  // namespace stones::script
