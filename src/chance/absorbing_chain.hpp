// A question about a chain, reduced to one form: a game that moves among live states until it takes one of its endings.
#pragma once

#include "chance/chain_data.hpp"

namespace stones::chance {

using Targets = std::optional<std::span<const State>>;

/// The two endings of a question with targets.
inline constexpr State reached = 0;
inline constexpr State missed = 1;

/// Every live state leads to an ending.
struct AbsorbingChain {
    const ChainData& chain;
    bool has_targets = false;
    State endings = 0;
    /// The chain's state for each live state, ascending.
    std::vector<State> live = {};
    /// The chain's rows for the live states. The move to ending e leads to live.size() + e.
    Digraph moves = {};
    /// In the same numbering, so the game may be over before it starts.
    State start = 0;
    /// Without targets: the chain's transient states, live or not.
    std::vector<State> transient = {};
    /// Expectations::ahead is then left empty.
    bool needs_only_visits = false;

    [[nodiscard]] State size() const { return moves.size(); }
    [[nodiscard]] std::span<const Weight> weights(State state) const { return chain.row(live[state]); }
};

/// The endings are the closed classes or, with targets, `reached` and `missed`. With a start, only the states that it
/// leads to are live. A state beyond the chain is an InputError.
AbsorbingChain absorbing_chain_of(const Chain& chain, std::optional<State> start, Targets targets);

/// The states that the start leads to, all live, with no ending.
AbsorbingChain reached_from(const Chain& whole, State start);

/// For a question with targets.
bool may_miss(const AbsorbingChain& absorbing);

/// The probability of each of the chain's moves.
std::vector<Rational> exact_chances(const AbsorbingChain& absorbing);
std::vector<ExtendedFloat> rounded_chances(const AbsorbingChain& absorbing);

/// Values for the live states, set among all the transient ones.
template <class Value>
std::vector<Value> among_transient(const AbsorbingChain& absorbing, std::vector<Value> values, const Value& elsewhere) {
    if (absorbing.live.size() == absorbing.transient.size()) return values;
    std::vector<Value> all(absorbing.transient.size(), elsewhere);
    for (std::size_t place = 0, next = 0; next < values.size(); ++place) {
        if (absorbing.transient[place] == absorbing.live[next]) all[place] = std::move(values[next++]);
    }
    return all;
}

}  // namespace stones::chance
