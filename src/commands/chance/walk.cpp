#include <algorithm>

#include "base/fail.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "chance/read/formats.hpp"
#include "commands/chance/question.hpp"

namespace stones::commands {
namespace {

RingWalk ring_of(const Request& call) {
    if (call.has("--start")) fail_on("--start", "--start is for --graph; on a --ring the walker starts at 0");
    RingWalk walk{.points =
                      at_most(parse_whole(*call.get("--ring"), "--ring"), std::numeric_limits<std::uint64_t>::max())};
    if (const auto text = call.get("--forward")) walk.forward = parse_probability(*text, "--forward");
    return walk;
}

chance::GraphFile graph_of(const Request& call, const Options& options) {
    if (call.has("--forward"))
        fail_on("--forward", "--forward is for --ring; on a --graph every neighbour is as likely");
    chance::GraphFile file = call.host.data
                                 ? chance::read_edges(*call.host.data, *call.get("--graph"), options, call.on_note())
                                 : chance::read_graph_file(*call.get("--graph"), options, call.on_note());
    GraphWalk& walk = file.walk;
    if (const auto name = call.get("--start")) {
        const auto point = std::ranges::find(walk.names, trim(*name));
        if (point == walk.names.end()) {
            fail_on("--start", "--start: the graph has no point {}; did you mean {}?", quoted(*name),
                    quoted(nearest(*name, walk.names)));
        }
        walk.start = static_cast<std::uint32_t>(point - walk.names.begin());
    }
    return file;
}

template <class Walk>
void answer_walk(const Walk& walk, const Request& call, ChanceQuestion& asked, const std::string& reading = {}) {
    const bool explain = call.has("--explain");
    std::optional<WalkAnswer> answer;
    asked.answer(
        {
            .solve = [&](Arithmetic arithmetic) { answer = solve_walk(walk, arithmetic, call.options); },
            .lengths = [&](const LengthPlan& plan,
                           const Options& allowed) { return walk_lengths(walk, plan, allowed); },
            .simulate = [&](const SimulationPlan& plan) { return simulate_walk(walk, plan, call.options); },
            .explain = nullptr,
            .report = [&](const auto& extras) { return render::walk_report(walk, if_solved(answer), extras, explain); },
        },
        reading);
}

void run_walk(const Request& call) {
    const bool on_ring = call.has("--ring");
    if (on_ring == call.has("--graph"))
        fail("walk needs one of --ring N and --graph FILE, as in: stones walk --ring 10");
    ChanceQuestion asked(call);
    if (on_ring) return answer_walk(ring_of(call), call, asked);
    const chance::GraphFile file = graph_of(call, call.options);
    answer_walk(file.walk, call, asked, file.reading);
}

}  // namespace

Command walk_command() {
    return {.name = "walk",
            .summary = "which point a random walk reaches last, and how long it takes",
            .examples = {"stones walk --ring 10", "stones walk --ring 10 --forward 2/3 --simulate 1e6 --plot walk.svg",
                         "stones walk --graph edges.txt --start kitchen"},
            .groups = {{"The game",
                        {{"--ring", "N", "walk round the points 0 to N - 1, from 0"},
                         {"--forward", "P", "on a ring, the chance of a step from k to k + 1 (default 1/2)"},
                         {"--graph", "FILE", "walk on undirected edges, two names a line; - is standard input"},
                         {"--start", "NAME", "on a graph, where to start (default: the first name)"}}},
                       chance_flags()},
            .run = run_walk,
            .formats = chance_formats};
}

}  // namespace stones::commands
