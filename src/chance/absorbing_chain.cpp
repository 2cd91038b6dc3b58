#include "chance/absorbing_chain.hpp"

#include "base/fail.hpp"

namespace stones::chance {
namespace {

void check_state(const Digraph& moves, State state) {
    if (state >= moves.size()) fail("the chain has {} states, so none is numbered {}", moves.size(), state);
}

std::vector<State> endings_at_targets(const Digraph& moves, std::span<const State> targets) {
    for (const State target : targets) check_state(moves, target);
    const Digraph backwards = digraph_of(moves.size(), [&](const auto& add) {
        for (State from = 0; from < moves.size(); ++from) {
            for (const State to : moves.row(from)) add(to, from);
        }
    });
    const std::vector<bool> hopeful = reachable(backwards, targets);
    std::vector<State> ending(moves.size());
    for (State state = 0; state < moves.size(); ++state) ending[state] = hopeful[state] ? no_state : missed;
    for (const State target : targets) ending[target] = reached;
    return ending;
}

std::vector<bool> met_before_the_end(const Digraph& moves, State start, const std::vector<State>& ending) {
    std::vector<bool> met(moves.size());
    met[start] = true;
    for (std::vector<State> waiting{start}; !waiting.empty();) {
        const State state = waiting.back();
        waiting.pop_back();
        if (ending[state] != no_state) continue;
        for (const State to : moves.row(state)) {
            if (!met[to]) waiting.push_back(to);
            met[to] = true;
        }
    }
    return met;
}

}  // namespace

AbsorbingChain absorbing_chain_of(const Chain& chain, std::optional<State> start, Targets targets) {
    AbsorbingChain absorbing{.chain = ChainData::of(chain), .has_targets = targets.has_value()};
    const Digraph& moves = absorbing.chain.moves;
    if (start) check_state(moves, *start);

    std::vector<State> ending(moves.size(), no_state);
    if (targets) {
        ending = endings_at_targets(moves, *targets);
        absorbing.endings = 2;
    } else {
        ChainClasses classes = classify(chain);
        for (; absorbing.endings < classes.closed.size(); ++absorbing.endings) {
            for (const State state : classes.closed[absorbing.endings]) ending[state] = absorbing.endings;
        }
        absorbing.transient = std::move(classes.transient);
    }

    const std::vector<bool> met = start ? met_before_the_end(moves, *start, ending) : std::vector(moves.size(), true);
    std::vector<State> place(moves.size());
    for (State state = 0; state < moves.size(); ++state) {
        place[state] = static_cast<State>(absorbing.live.size());
        if (met[state] && ending[state] == no_state) absorbing.live.push_back(state);
    }
    for (State state = 0; state < moves.size(); ++state) {
        if (ending[state] != no_state) place[state] = static_cast<State>(absorbing.live.size()) + ending[state];
    }
    for (const State state : absorbing.live) {
        for (const State to : moves.row(state)) absorbing.moves.to.push_back(place[to]);
        absorbing.moves.end_row();
    }
    if (start) absorbing.start = place[*start];
    return absorbing;
}

AbsorbingChain reached_from(const Chain& whole, State start) {
    const ChainData& chain = ChainData::of(whole);
    check_state(chain.moves, start);
    AbsorbingChain part{.chain = chain};
    const std::vector<bool> met = reachable(chain.moves, std::span(&start, 1));
    std::vector<State> place(met.size());
    for (State state = 0; state < met.size(); ++state) {
        place[state] = static_cast<State>(part.live.size());
        if (met[state]) part.live.push_back(state);
    }
    for (const State state : part.live) {
        for (const State to : chain.moves.row(state)) part.moves.to.push_back(place[to]);
        part.moves.end_row();
    }
    part.start = place[start];
    return part;
}

bool may_miss(const AbsorbingChain& absorbing) {
    const State miss = absorbing.size() + missed;
    return absorbing.start == miss || std::ranges::find(absorbing.moves.to, miss) != absorbing.moves.to.end();
}

std::vector<Rational> exact_chances(const AbsorbingChain& absorbing) {
    std::vector<Rational> chances;
    chances.reserve(absorbing.moves.to.size());
    for (State state = 0; state < absorbing.size(); ++state) {
        const Rational total = exact_sum(absorbing.weights(state));
        for (const Weight& weight : absorbing.weights(state)) chances.emplace_back(weight.exact() / total);
    }
    return chances;
}

std::vector<ExtendedFloat> rounded_chances(const AbsorbingChain& absorbing) {
    std::vector<ExtendedFloat> chances;
    chances.reserve(absorbing.moves.to.size());
    for (State state = 0; state < absorbing.size(); ++state) {
        const ExtendedFloat total = rounded_sum(absorbing.weights(state));
        for (const Weight& weight : absorbing.weights(state)) chances.push_back(weight.rounded() / total);
    }
    return chances;
}

}  // namespace stones::chance
