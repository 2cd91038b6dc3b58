#include "chance/checks.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "chance/chain_data.hpp"

namespace stones::chance {

void check(const Bill& bill) {
    if (bill.players == 0) fail_on("--players", "--players: the bill needs a seat; give 1 or more");
    if (bill.players > max_states / 2)
        fail_on<LimitError>("--players", "--players: the limit is {} seats", grouped(max_states / 2));
    if (bill.start >= bill.players) fail_on("--start", "--start: give a seat from 1 to {}", grouped(bill.players));
    if (bill.left < 0 || bill.right < 0 || bill.stop() < 0) {
        fail_on("--left", "--left, --right and --stop must each be from 0 to 1, and sum to 1");
    }
    if (bill.stop() == 0)
        fail_on("--stop", "--stop is 0, so nobody would ever keep the bill; give --stop a chance above 0");
}

void check(const RingWalk& walk) {
    if (walk.points < 2) fail_on("--ring", "--ring: a walk needs somewhere to go; give 2 or more points");
    if (walk.points > max_states / 2)
        fail_on<LimitError>("--ring", "--ring: the limit is {} points", grouped(max_states / 2));
    if (walk.forward < 0 || walk.forward > 1) fail_on("--forward", "--forward: give a probability from 0 to 1");
}

void check(const GraphWalk& walk, std::string_view name) {
    const std::size_t points = walk.neighbours.size();
    if (points < 2) fail("{}: a walk needs somewhere to go; list edges between 2 or more points", name);
    if (walk.names.size() != points || walk.start >= points) fail("{}: name each point, and start at one", name);
    Digraph graph;
    for (State point = 0; point < points; ++point) {
        const std::vector<State>& row = walk.neighbours[point];
        const auto joined_back = [&](State to) {
            return to < points && std::ranges::binary_search(walk.neighbours[to], point);
        };
        if (std::ranges::adjacent_find(row, std::greater_equal()) != row.end() ||
            !std::ranges::all_of(row, joined_back)) {
            fail("{}: the neighbours of {} must be ascending, and each must list it too", name,
                 quoted(walk.names[point]));
        }
        graph.to.insert(graph.to.end(), row.begin(), row.end());
        graph.end_row();
    }
    const std::vector<bool> met = reachable(graph, std::span(&walk.start, 1));
    if (const auto apart = std::find(met.begin(), met.end(), false); apart != met.end()) {
        fail("{}: the graph is not connected: no path leads from {} to {}; add an edge between the parts", name,
             quoted(walk.names[walk.start]), quoted(walk.names[apart - met.begin()]));
    }
}

}  // namespace stones::chance
