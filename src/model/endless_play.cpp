#include "model/endless_play.hpp"

#include <algorithm>

namespace stones {
namespace {

// Leaves the positions at which some choices are sure to keep play within its component.
void drop_leaky(const GraphData& data, const Digraph& inner, std::vector<bool>& lasting) {
    const Digraph back = reversed(inner);
    std::vector<std::uint32_t> ways(inner.size());
    std::vector<State> dropped;
    for (State node = 0; node < inner.size(); ++node) {
        const std::size_t count = inner.row(node).size();
        ways[node] = data.nodes[node].by_chance ? (count == data.moves.row(node).size() ? 1 : 0) : count;
        lasting[node] = ways[node] > 0;
        if (!lasting[node]) dropped.push_back(node);
    }
    while (!dropped.empty()) {
        const State node = dropped.back();
        dropped.pop_back();
        for (const State from : back.row(node)) {
            if (!lasting[from] || --ways[from] > 0) continue;
            lasting[from] = false;
            dropped.push_back(from);
        }
    }
}

}  // namespace

// These are the end components of a Markov decision process, found by splitting until nothing splits.
EndlessPlay find_endless_play(const GraphData& data, Components components, Meter& meter) {
    const Digraph& moves = data.moves;
    meter.expect_memory(12.0 * static_cast<double>(moves.to.size()) + 56.0 * moves.size());
    std::vector<bool> lasting(moves.size(), true);
    const auto each_inner = [&](auto visit) {
        for (State node = 0; node < moves.size(); ++node) {
            for (std::size_t move = moves.first[node]; lasting[node] && move < moves.first[node + 1]; ++move) {
                const State to = moves.to[move];
                if (lasting[to] && components.of[to] == components.of[node]) visit(node, move);
            }
        }
    };
    const auto inner_graph = [&] {
        meter.spend(4 * price::scattered_move * static_cast<double>(moves.to.size()));
        return digraph_of(moves.size(), [&](auto add) {
            each_inner([&](State node, std::size_t move) { add(node, moves.to[move]); });
        });
    };
    for (;;) {
        drop_leaky(data, inner_graph(), lasting);
        EndlessPlay found;
        each_inner([&](State node, std::size_t move) {
            found.is_possible = true;
            if (!found.paying && !data.effect(move).payment.empty()) found.paying = node;
        });
        if (!found.paying) return found;
        Components finer = strong_components(inner_graph());
        if (finer.count == components.count) return found;
        components = std::move(finer);
    }
}

bool can_always_end(const Digraph& moves) {
    std::vector<State> ends;
    for (State node = 0; node < moves.size(); ++node) {
        if (moves.row(node).empty()) ends.push_back(node);
    }
    const std::vector<bool> can_end = reachable(reversed(moves), ends);
    return std::find(can_end.begin(), can_end.end(), false) == can_end.end();
}

}  // namespace stones
