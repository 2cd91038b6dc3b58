#include <numeric>

#include <stones/chance/long_run.hpp>

#include "chance/effort.hpp"
#include "chance/expectations.hpp"
#include "chance/round_trips.hpp"

namespace stones {
namespace chance {

RoundTrips::RoundTrips(const Chain& chain)
    : classes(classify(chain)), chain_(ChainData::of(chain)), place_(chain.size()) {
    for (const std::vector<State>& members : classes.closed) {
        for (State place = 0; place < members.size(); ++place) place_[members[place]] = place;
    }
}

AbsorbingChain RoundTrips::in_class(std::size_t index) const {
    AbsorbingChain trip{.chain = chain_, .endings = 1, .live = classes.closed[index], .needs_only_visits = true};
    const auto home = static_cast<State>(trip.live.size());
    for (const State state : trip.live) {
        for (const State to : chain_.moves.row(state)) trip.moves.to.push_back(place_[to] == 0 ? home : place_[to]);
        trip.moves.end_row();
    }
    return trip;
}

namespace {

template <class Number>
LongRun long_run_of(const RoundTrips& trips, const Options& options) {
    Meter meter(options, "the long run of this chain");
    LongRun answer{std::is_same_v<Number, Rational>, {}, {}};
    const Quantity one = to_quantity(Number(1));
    for (std::size_t index = 0; index < trips.classes.closed.size(); ++index) {
        if (trips.classes.closed[index].size() == 1) {
            answer.stationary.push_back(one);
            answer.return_steps.push_back(one);
            continue;
        }
        const std::vector<Number> visits = expectations_of<Number>(trips.in_class(index), meter).visits;
        Number length{};
        for (const Number& count : visits) {
            meter.spend(3 * product_cost(count));
            length += count;
        }
        for (const Number& count : visits) {
            answer.stationary.push_back(to_quantity(Number(count / length)));
            answer.return_steps.push_back(to_quantity(Number(length / count)));
        }
    }
    return answer;
}

}  // namespace
}  // namespace chance

LongRun solve_long_run(const Chain& chain, Arithmetic arithmetic, const Options& options) {
    using namespace chance;
    const RoundTrips trips(chain);
    const bool is_small =
        std::ranges::all_of(trips.classes.closed, [](const auto& members) { return members.size() <= small_chain; });
    return with_arithmetic(
        arithmetic, is_small, options, [&](const Options& allowed) { return long_run_of<Rational>(trips, allowed); },
        [&] { return long_run_of<ExtendedFloat>(trips, options); });
}

std::vector<std::uint64_t> class_periods(const Chain& chain, const ChainClasses& classes) {
    const Digraph& moves = chance::ChainData::of(chain).moves;
    std::vector<State> distance(moves.size(), no_state);
    std::vector<std::uint64_t> periods;
    std::vector<State> met;
    for (const std::vector<State>& members : classes.closed) {
        // A round trip's length is the sum of what its moves lose against the shortest ways from one state.
        State period = 0;
        met = {members.front()};
        distance[met[0]] = 0;
        for (std::size_t next = 0; next < met.size() && period != 1; ++next) {
            const State from = met[next];
            for (const State to : moves.row(from)) {
                if (distance[to] == no_state) {
                    distance[to] = distance[from] + 1;
                    met.push_back(to);
                }
                period = std::gcd(period, distance[from] + 1 - distance[to]);
            }
        }
        periods.push_back(std::max<State>(period, 1));
    }
    return periods;
}

}  // namespace stones
