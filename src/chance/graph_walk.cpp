// While the set of visited points stays the same, the walk is a small chain that ends on stepping out of the set.
// The sets are taken by size. Each passes on, to the sets one larger, the chance of arriving there at the new point.
#include <numeric>
#include <span>

#include "chance/checks.hpp"
#include "chance/extended_float.hpp"
#include "chance/linear/dense.hpp"
#include "chance/point_sets.hpp"

namespace stones {
namespace chance {
namespace {

constexpr std::size_t small_graph_sets = 2048;  // Any graph of 12 points.

// Solves y (degrees - edges) = flow within the set, in place. Then y is what expected along each edge from each member.
template <class Number>
class SetSolver {
public:
    explicit SetSolver(const std::vector<PointSet>& neighbours)
        : neighbours_(neighbours), cells_(neighbours.size() * (neighbours.size() + 1)) {}

    void solve(PointSet set, Number* flow) {
        const std::size_t size = std::popcount(set);
        const Block<Number> front{cells_.data(), size + 1};
        std::size_t row = 0;
        each_member(set, [&](std::uint32_t from) {
            Number* cell = front[row++];
            each_member(set, [&](std::uint32_t to) { *cell++ = static_cast<int>(neighbours_[from] >> to & 1); });
            *cell = std::popcount(neighbours_[from] & ~set);
        });
        eliminate_pivots(front, size, size, multiply_add<Number>);
        for (std::size_t i = 0; i < size; ++i) {
            for (std::size_t j = i + 1; j < size; ++j) flow[j] += flow[i] * front[i][j];
        }
        for (std::size_t i = size; i-- > 0;) {
            for (std::size_t j = i + 1; j < size; ++j) flow[i] += flow[j] * front[j][i];
            flow[i] *= front[i][i];
        }
    }

private:
    const std::vector<PointSet>& neighbours_;
    std::vector<Number> cells_;
};

// The expected have long denominators and the matrix has short ones. With the long ones set aside, its gcds are cheap.
Rational take_out_unit(std::span<Rational> flow) {
    Integer common = 1;
    for (const Rational& value : flow) common = lcm(common, value.get_den());
    for (Rational& value : flow) value = Integer(common / value.get_den() * value.get_num());
    return {1, common};
}
double take_out_unit(std::span<double> /*flow*/) { return 1; }

double set_cost(double size, double points, double /*unit*/) { return size * (size * size / 6 + 3 * points); }
double set_cost(double size, double points, const Rational& unit) {
    return 15 * size * size * size + size * points * (100 + words_of(unit)) +
           points * price::fraction(words_of(unit)) / 2;
}
double number_bytes(double /*unit*/) { return sizeof(double); }
double number_bytes(const Rational& unit) { return 80 + 32 * words_of(unit); }

// A chance here is at least 64^-64, so doubles have room for them all.
template <class Number>
WalkAnswer cover(const GraphWalk& walk, const std::vector<std::vector<PointSet>>& by_size, const Options& options) {
    constexpr bool exact = std::is_same_v<Number, Rational>;
    const std::vector<PointSet> neighbours = neighbour_sets(walk);
    const std::size_t points = neighbours.size();
    Meter meter(options, exact ? "solving this graph exactly" : "solving this graph");
    Number unit = 1;
    // The numbers only grow, so the cost so far puts a floor under what is left.
    const auto expect_the_rest = [&](std::size_t from) {
        double work = 0;
        for (std::size_t size = from; size < points; ++size) {
            work += static_cast<double>(by_size[size].size()) *
                    set_cost(static_cast<double>(size), static_cast<double>(points), unit);
            const std::size_t numbers = (by_size[size].size() + by_size[size + 1].size()) * (size + 1);
            meter.expect_memory(static_cast<double>(numbers) * number_bytes(unit));
        }
        meter.expect(work);
    };
    Progress progress{"sets of points"};
    for (const auto& sets : by_size) progress.total += sets.size();

    WalkAnswer answer;
    answer.exact = exact;
    SetSolver<Number> solver(neighbours);
    Number cover_time = 0;
    std::vector<Number> expected(1, Number(1));
    for (std::size_t size = 1; size < points; ++size) {
        expect_the_rest(size);
        const std::vector<PointSet>& larger = by_size[size + 1];
        std::vector<Number> next_flows(larger.size() * (size + 1));
        // Adding one point to ascending sets gives ascending sets, so each search goes on from the last.
        std::vector<std::size_t> found(points);
        Number wait = 0;
        Number* flow = expected.data();
        for (const PointSet set : by_size[size]) {
            unit = take_out_unit(std::span(flow, size));
            meter.spend(set_cost(static_cast<double>(size), static_cast<double>(points), unit), progress);
            solver.solve(set, flow);
            Number steps = 0;
            PointSet fringe = 0;
            each_member(set, [&](std::uint32_t point) {
                steps += flow[rank_in(set, point)] * std::popcount(neighbours[point]);
                fringe |= neighbours[point] & ~set;
            });
            wait += steps * unit;
            each_member(fringe, [&](std::uint32_t to) {
                Number arriving = 0;
                each_member(neighbours[to] & set, [&](std::uint32_t from) { arriving += flow[rank_in(set, from)]; });
                while (larger[found[to]] != (set | only(to))) ++found[to];
                next_flows[found[to] * (size + 1) + rank_in(set, to)] = arriving * unit;
            });
            flow += size;
            ++progress.done;
        }
        cover_time += wait;
        answer.waits.push_back(to_quantity(wait));
        expected = std::move(next_flows);
    }
    const Number total = std::accumulate(expected.begin(), expected.end(), Number(0));  // 1, but for rounding.
    for (const Number& chance : expected) answer.last.push_back(to_quantity(Number(chance / total)));
    answer.cover_time = to_quantity(cover_time);
    return answer;
}

}  // namespace
}  // namespace chance

WalkAnswer solve_walk(const GraphWalk& walk, Arithmetic arithmetic, const Options& options) {
    chance::check(walk);
    announce_method(options, "one elimination for each set of points that the walk can have visited");
    const auto points = static_cast<double>(walk.neighbours.size());
    const double typical_cost = chance::set_cost(points / 2, points, 1.0);
    const auto most = static_cast<std::uint64_t>(static_cast<double>(options.max_work) / typical_cost);
    const auto by_size = chance::visited_sets(walk, most, options);
    std::size_t sets = 0;
    for (const auto& group : by_size) sets += group.size();
    return chance::with_arithmetic(
        arithmetic, sets <= chance::small_graph_sets, options,
        [&](const Options& allowed) { return chance::cover<Rational>(walk, by_size, allowed); },
        [&] { return chance::cover<double>(walk, by_size, options); });
}

}  // namespace stones
