#include <fmt/format.h>

#include "base/text.hpp"
#include "render/chance/wording.hpp"

namespace stones::render {
namespace {

ChanceReport any_walk_report(std::size_t points, const Namer& name, const WalkAnswer* answer,
                             const ChanceExtras& extras, bool explain) {
    ChanceReport report{.extras = extras};
    const Breakdown last{"last", "Which point is reached last", "point", {}, points, name, name};
    report.breakdowns = {with_endings(last, part_of(answer, &WalkAnswer::last), extras)};
    report.figures = {
        figure_of("cover_time", "mean steps", part_of(answer, &WalkAnswer::cover_time), extras, &Simulation::steps)};
    if (answer == nullptr) return report;

    report.exact = answer->exact;
    const Leaders leaders = leaders_of(report.breakdowns.front(), "and");
    const std::string_view likely = leaders.is_sure      ? "Point {} is always last."
                                    : leaders.count == 1 ? "Point {} is the likeliest to be last: chance {}."
                                    : leaders.count + 1 < points
                                        ? "Points {} are the likeliest to be last: chance {}."
                                        : "Every point but the start is equally likely to be last: chance {1}.";
    report.headline = fmt::format(fmt::runtime(likely), leaders.names, leaders.chance) +
                      fmt::format(" Visiting them all takes {} on average.", amount_text(answer->cover_time, "step"));
    if (explain) {
        const Namer visited = [](std::size_t index) { return std::to_string(index + 1); };
        report.stages = {"waits",    "Steps to the next new point, on average",
                         "visited",  "steps",
                         points - 1, nullptr,
                         visited,    values_of(&answer->waits)};
    }
    return report;
}

}  // namespace

ChanceReport walk_report(const RingWalk& walk, const WalkAnswer* answer, const ChanceExtras& extras, bool explain) {
    const Namer number = [](std::size_t point) { return std::to_string(point); };
    ChanceReport report = any_walk_report(walk.points, number, answer, extras, explain);
    report.breakdowns.front().is_ring = true;
    report.ring = {0, 1 - walk.forward, walk.forward, 0};
    report.rules =
        fmt::format("A ring of {}. The walker starts at 0, and steps forward with chance {} and back with {}.",
                    counted(walk.points, "point"), brief_text(walk.forward), brief_text(1 - walk.forward));
    report.write_rules = [&walk](Json& json) {
        json.key("rules").begin_object().field("ring", walk.points).field("forward", walk.forward).end();
    };
    if (!report.stages) return report;
    report.argument = {
        std::string(
            "Sooner or later the walker stands next to a given point. That point is last just when the walker then "
            "goes all the way round to its other neighbour without touching it. ") +
            (walk.forward == Rational(1, 2) ? "That journey is the same for every point, so all have the same chance."
                                            : "That is a gambler's ruin, which gives point k of n a chance in "
                                              "proportion to forward^k * back^(n - k)."),
        "The visited points always form an arc, and each new point is met by leaving the arc at one end. The waits for "
        "that add up to the mean steps."};
    return report;
}

ChanceReport walk_report(const GraphWalk& walk, const WalkAnswer* answer, const ChanceExtras& extras, bool explain) {
    const Namer name = [&walk](std::size_t point) { return walk.names[point]; };
    ChanceReport report = any_walk_report(walk.names.size(), name, answer, extras, explain);
    std::size_t edges = 0;
    for (std::size_t point = 0; point < walk.neighbours.size(); ++point) {
        for (const std::uint32_t neighbour : walk.neighbours[point]) edges += neighbour >= point ? 1 : 0;
    }
    report.rules = fmt::format("A graph of {} and {}. The walker starts at {}, and steps to any neighbour alike.",
                               counted(walk.names.size(), "point"), counted(edges, "edge"), name(walk.start));
    report.write_rules = [&walk, edges](Json& json) {
        json.key("rules").begin_object().field("points", walk.names.size()).field("edges", edges);
        json.field("start", walk.names[walk.start]).end();
    };
    if (!report.stages) return report;
    report.argument = {
        "While the set of visited points stays the same, the walk is a small chain that ends on stepping out of the "
        "set. "
        "Solving those chains, from the smallest sets up, gives the chance of each last point. The waits for a new "
        "point "
        "add up to the mean steps."};
    return report;
}

}  // namespace stones::render
