// Whether play on a graph can last for ever, and whether it can go on paying.
#pragma once

#include <optional>

#include "model/game_graph.hpp"

namespace stones {

struct EndlessPlay {
    bool is_possible = false;
    /// A position whose payment some choices would, with a positive chance, collect without end.
    std::optional<State> paying;
};

EndlessPlay find_endless_play(const GraphData& data, Components components, Meter& meter);

/// Whether every position leads to one where the game is over.
bool can_always_end(const Digraph& moves);

}  // namespace stones
