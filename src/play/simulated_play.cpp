#include "play/simulated_play.hpp"

#include <cmath>
#include <numeric>

#include "chance/simulate/dice.hpp"
#include "model/game_graph.hpp"

namespace stones {
namespace {

// How often each move of a position is made, in proportion.
std::vector<double> shares_at(const GameGraph& graph, Analysis<BestPlay>& solved, const Position& position) {
    const GraphData& data = graph.data();
    std::vector<double> shares(data.moves.row(position.node).size());
    if (data.nodes[position.node].by_chance || shares.empty()) {
        for (std::size_t i = 0; i < shares.size(); ++i)
            shares[i] = data.effect(data.moves.first[position.node] + i).weight.get_d();
        return shares;
    }
    const MoveValues values = solved.table->moves(position);
    const Preferences& preferences = graph.preferences();
    const double slip = preferences.randomness[values.mover].get_d();
    const std::vector<ValuedMoves> best = favourite_moves(values, solved.valuation, position, graph.players());
    for (double& share : shares) share = slip / static_cast<double>(shares.size());
    if (preferences.ties != Ties::random || values.chosen) {
        shares[choice_of(values, solved.valuation, position, graph).take - 1] += 1 - slip;
    } else {
        for (const ValuedMoves& move : best)
            shares[move.takes.first - 1] += (1 - slip) / static_cast<double>(best.size());
    }
    return shares;
}

// The positions that the strategies can lead to, numbered afresh, each with a die for its moves.
struct PlayedChain {
    PlayedChain(const GameGraph& graph, Analysis<BestPlay>& solved, Meter& meter) {
        const Digraph& all = graph.data().moves;
        std::vector<State> numbers(graph.size(), no_state);
        numbers[0] = 0;
        for (std::size_t next = 0; next < nodes.size(); ++next) {
            const std::vector<double> shares = shares_at(graph, solved, {.node = nodes[next]});
            const double total = std::reduce(shares.begin(), shares.end());
            std::vector<double> chances;
            for (std::size_t i = 0; i < shares.size(); ++i) {
                if (shares[i] == 0) continue;
                const std::size_t move = all.first[nodes[next]] + i;
                State& to = numbers[all.to[move]];
                if (to == no_state) to = static_cast<State>(nodes.size()), nodes.push_back(all.to[move]);
                moves.to.push_back(to);
                effects.push_back(graph.data().effect_number(move));
                chances.push_back(shares[i] / total);
            }
            moves.end_row();
            meter.hold(60 + 40 * static_cast<double>(chances.size()));
            meter.spend(price::move_list, {"positions", next});
            for (const chance::Face face : chances.empty() ? std::vector<chance::Face>() : chance::die_of(chances))
                faces.push_back(face);
        }
        const Components classes = strong_components(moves);
        std::vector<bool> leaks(classes.count);
        for (State from = 0; from < moves.size(); ++from) {
            for (const State to : moves.row(from))
                leaks[classes.of[from]] = leaks[classes.of[from]] || classes.of[to] != classes.of[from];
        }
        for (const State part : classes.of) goes_on.push_back(leaks[part]);
    }

    std::vector<State> nodes{0};
    Digraph moves;
    std::vector<std::uint32_t> effects;
    std::vector<chance::Face> faces;
    std::vector<bool> goes_on;  // False where the game is over, or is sure never to end.
};

// Welford's method.
struct RunningMean {
    void add(double value) {
        const double step = value - mean;
        mean += step / ++count;
        squares += step * (value - mean);
    }
    [[nodiscard]] Estimate estimate() const {
        const double half = 1.96 * std::sqrt(squares / (count - 1) / count);
        return {mean, mean - half, mean + half};
    }

    double count = 0;
    double mean = 0;
    double squares = 0;
};

}  // namespace

SimulatedPlay simulate_play(SolvedGame& game, std::uint64_t games, std::uint64_t seed) {
    const GameGraph& graph = *game.model().graph();
    const GraphData& data = graph.data();
    const Solved<BestPlay> solved = game.selfish();
    Meter meter(&game.meter());
    meter.begin_pass();
    const PlayedChain chain(graph, *solved, meter);
    const double length = solved->table->steps({}).value_or(0).get_d();
    meter.require(0, static_cast<double>(games) * (length + graph.players()) * price::simulated_step,
                  "playing so many games");

    chance::Random random = chance::random_for(seed, 0);
    SimulatedPlay played{games, seed};
    std::vector<RunningMean> payoffs(graph.players());
    RunningMean steps;
    std::vector<double> paid;
    const auto pay = [&](const Payoffs& amounts) {
        for (std::size_t seat = 0; seat < amounts.size(); ++seat) paid[seat] += amounts[seat].get_d();
    };
    for (std::uint64_t done = 0; done < games; ++done) {
        meter.spend(price::simulated_step * graph.players(), {"games", done, games});
        paid.assign(graph.players(), 0);
        State at = 0;
        double taken = 0;
        for (; chain.goes_on[at]; ++taken, meter.spend(price::simulated_step)) {
            const std::size_t first = chain.moves.first[at];
            const std::size_t move = first + chance::roll({&chain.faces[first], chain.moves.row(at).size()}, random);
            pay(data.effects[chain.effects[move]].payment);
            at = chain.moves.to[move];
        }
        const bool is_over = chain.moves.row(at).empty();
        pay(is_over ? data.endings[data.nodes[chain.nodes[at]].ending] : *data.endless);
        played.endless += is_over ? 0 : 1;
        steps.add(taken);
        for (std::size_t seat = 0; seat < paid.size(); ++seat) payoffs[seat].add(paid[seat]);
    }
    for (const RunningMean& payoff : payoffs) played.payoff.push_back(payoff.estimate());
    played.steps = steps.estimate();
    return played;
}

}  // namespace stones
