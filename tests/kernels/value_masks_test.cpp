// Long lists of takes go through ValueMasks. An opening set that changes nothing sends the same game the general way.
#include <stones/collude.hpp>

#include <random>

#include "support/random_rules.hpp"
#include "support/test.hpp"
#include "support/trials.hpp"

using namespace stones;
using namespace stones::test;

TEST_CASE("masks give the payoffs, equilibria, guarantees and pacts of the general path") {
    std::mt19937 random(1);
    const std::vector<std::string> payoffs{"lasker", "last-wins", "last-loses", "podium"};
    for (unsigned trial = 0; trial < trials(80); ++trial) {
        std::string takes = trial % 4 == 0 ? "primes" : std::to_string(1 + random() % 80);
        for (int count = 0; count < 45; ++count) takes += "," + std::to_string(1 + random() % 400);
        Settings settings{
            {"pile", std::to_string(500 + random() % 1500)}, {"takes", takes},
            {"players", std::to_string(2 + random() % 4)},   {"payoff", payoffs[random() % 4]},
            {"ties", random() % 2 == 0 ? "fewest" : "most"}, {"stuck", random() % 2 == 0 ? "ends" : "last"}};
        const Rules masked(settings);
        const Rules general(overridden(settings, {{"opening", takes}}));
        INFO(flags_of(masked));
        const Solution one = solve(masked);
        const Solution other = solve(general);
        REQUIRE(std::tie(one.payoff, one.equilibria.outcomes) == std::tie(other.payoff, other.equilibria.outcomes));
        REQUIRE(one.moves.size() == other.moves.size());
        for (std::size_t i = 0; i < one.moves.size(); ++i) REQUIRE(one.moves[i].payoff == other.moves[i].payoff);
        const std::vector members{0, 1 + static_cast<Seat>(random() % (masked.players() - 1))};
        const CoalitionValue pair = coalition_value(masked, members);
        const CoalitionValue expected = coalition_value(general, members);
        REQUIRE(std::tie(pair.guaranteed, pair.self_enforcing) ==
                std::tie(expected.guaranteed, expected.self_enforcing));
    }
}
