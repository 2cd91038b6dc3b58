#include <map>
#include <numeric>
#include "base/seats.hpp"
#include "coalition/coalition.hpp"
#include "rules/extras.hpp"
#include "support/naive.hpp"
#include "support/random_rules.hpp"
#include "support/test.hpp"
#include "support/trials.hpp"

using namespace stones;
using namespace stones::test;

TEST_CASE("coalitions agree with the naive solver with scores and payoffs by seat") {
    for (unsigned seed = 0; seed < trials(150); ++seed) {
        const Rules rules = random_rules(seed, {.largest_pile = 9, .teams = false, .own_payoffs = true});
        INFO(flags_of(rules));
        NaiveGame naive(rules);
        for (const CoalitionValue& coalition : survey_coalitions(rules).coalitions) {
            REQUIRE(coalition.guaranteed == naive.guaranteed(naive.start(), coalition.members));
            if (has_score(rules)) REQUIRE_FALSE(coalition.self_enforcing);
            if (coalition.self_enforcing)
                REQUIRE(coalition.self_enforcing == naive.is_self_enforcing(coalition.members));
        }
    }
}

TEST_CASE("the shares that hold a pact are those that the naive solver finds") {
    std::map<bool, unsigned> exist;
    for (unsigned seed = 0; seed < trials(1500); ++seed) {
        const Rules rules = random_rules(seed, {.largest_pile = 10, .teams = false});
        if (rules.players() < 3) continue;
        const std::vector<Seat> members =
            rules.players() == 4 && seed % 2 == 0 ? std::vector{0, 1, 3} : std::vector{0, 2};
        INFO(flags_of(rules) + " for " + seat_list(members));
        SolvedGame game(rules, Options());
        const CoalitionValue coalition = coalition_value(game, members);
        if (coalition.self_enforcing != false) continue;
        const std::optional<HoldingShares> holding = holding_shares(game, coalition);
        REQUIRE(holding);
        ++exist[!holding->example.empty()];
        NaiveGame naive(rules);
        if (!holding->example.empty()) {
            REQUIRE(std::accumulate(holding->example.begin(), holding->example.end(), Rational()) == 1);
            REQUIRE(std::ranges::min(holding->example) >= 0);
            REQUIRE(naive.is_self_enforcing(members, holding->example));
        }
        const int steps = members.size() == 2 ? 12 : 4;
        for (int first = 0; first <= steps; ++first) {
            for (int second = members.size() == 2 ? steps - first : 0; first + second <= steps; ++second) {
                std::vector<Rational> parts{Rational(first) / steps, Rational(second) / steps,
                                            Rational(steps - first - second) / steps};
                parts.resize(members.size());
                const bool holds = naive.is_self_enforcing(members, parts);
                game.agree_on(members, parts);
                REQUIRE(coalition_value(game, members).self_enforcing == holds);
                const auto covers = [&](const auto& range) {
                    return range.first <= parts[0] && parts[0] <= range.second;
                };
                if (members.size() == 2) REQUIRE(std::ranges::any_of(holding->first_parts, covers) == holds);
                if (holds) REQUIRE_FALSE(holding->example.empty());
            }
        }
    }
    CHECK(std::min(exist[false], exist[true]) >= trials(20));
}
