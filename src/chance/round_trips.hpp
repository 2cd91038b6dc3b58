// A closed class as a game: from its first state, until it comes back there. The visits of one such trip are in
// proportion to the stationary shares, so the solvers of absorption find those too.
#pragma once

#include "chance/absorbing_chain.hpp"

namespace stones::chance {

class RoundTrips {
public:
    explicit RoundTrips(const Chain& chain);

    /// Its live states are the members of the class, which must be two or more.
    [[nodiscard]] AbsorbingChain in_class(std::size_t index) const;

    ChainClasses classes;

private:
    const ChainData& chain_;
    std::vector<State> place_;  // Of each state within its class.
};

}  // namespace stones::chance
