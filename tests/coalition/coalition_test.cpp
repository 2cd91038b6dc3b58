#include <stones/collude.hpp>

#include <algorithm>
#include <numeric>

#include "base/seats.hpp"
#include "support/naive.hpp"
#include "support/random_rules.hpp"
#include "support/test.hpp"
#include "support/trials.hpp"

using namespace stones;
using namespace stones::test;

namespace {

std::map<std::vector<Seat>, Rational> worth_of(const CoalitionSurvey& survey) {
    std::map<std::vector<Seat>, Rational> worth{{{}, 0}};
    for (const CoalitionValue& coalition : survey.coalitions) worth[coalition.members] = coalition.guaranteed;
    return worth;
}

Payoffs shapley_by_all_orders(const CoalitionSurvey& survey, int players) {
    const auto worth = worth_of(survey);
    std::vector<Seat> order = other_seats({}, players);
    Payoffs shapley(players);
    int orders = 0;
    do {
        std::vector<Seat> joined;
        for (const Seat seat : order) {
            shapley[seat] -= worth.at(joined);
            joined.insert(std::ranges::upper_bound(joined, seat), seat);
            shapley[seat] += worth.at(joined);
        }
        ++orders;
    } while (std::next_permutation(order.begin(), order.end()));
    for (Rational& share : shapley) share /= orders;
    return shapley;
}

}  // namespace

TEST_CASE("every coalition agrees with the naive solver") {
    std::map<bool, unsigned> pacts;
    for (unsigned seed = 0; seed < trials(250); ++seed) {
        const Rules rules = random_rules(seed, {.largest_pile = seed % 10 == 0 ? 24 : 12, .teams = false});
        INFO(flags_of(rules));
        NaiveGame naive(rules);
        for (const CoalitionValue& coalition : survey_coalitions(rules, {.threads = 1 + seed % 3}).coalitions) {
            INFO(seat_list(coalition.members));
            REQUIRE(coalition.guaranteed == naive.guaranteed(naive.start(), coalition.members));
            REQUIRE(coalition.selfish == sum_over(coalition.members, naive.value(naive.start())));
            const bool is_pact = coalition.members.size() > 1 && std::ssize(coalition.members) < rules.players();
            REQUIRE(coalition.self_enforcing ==
                    (is_pact ? std::optional(naive.is_self_enforcing(coalition.members)) : std::nullopt));
            if (is_pact) ++pacts[coalition.self_enforcing == true];
        }
    }
    CHECK(std::min(pacts[false], pacts[true]) > trials(100));
}

TEST_CASE("worth is superadditive and constant-sum, and the Shapley value shares it out") {
    for (unsigned seed = 0; seed < trials(200); ++seed) {
        const Rules rules =
            random_rules(seed, {.largest_pile = 30, .most_players = 5, .teams = false, .chance = false});
        INFO(flags_of(rules));
        const CoalitionSurvey survey = survey_coalitions(rules);
        const auto worth = worth_of(survey);
        const Rational everybody = survey.coalitions.back().guaranteed;
        for (const auto& [one, one_worth] : worth) {
            REQUIRE(one_worth + worth.at(other_seats(one, rules.players())) == everybody);
            for (const auto& [other, other_worth] : worth) {
                std::vector<Seat> both;
                std::ranges::set_union(one, other, std::back_inserter(both));
                if (both.size() == one.size() + other.size()) REQUIRE(worth.at(both) >= one_worth + other_worth);
            }
        }
        REQUIRE(std::accumulate(survey.shapley.begin(), survey.shapley.end(), Rational()) == everybody);
        REQUIRE(survey.shapley == shapley_by_all_orders(survey, rules.players()));
    }
}

TEST_CASE("a coalition's rows and period agree with the naive solver") {
    for (unsigned seed = 0; seed < trials(60); ++seed) {
        const Rules rules =
            random_rules(seed, {.several_piles = false, .bounded = true, .teams = false, .chance = false});
        INFO(flags_of(rules));
        const std::vector<Seat> members = rules.players() > 2 ? std::vector{0, 2} : std::vector{1};
        const Period period = find_coalition_period(rules, members).period.value_or(Period{0, 0});
        REQUIRE(period.length > 0);
        NaiveGame naive(rules);
        std::vector<Rational> sums;
        tabulate_coalition(rules, members, 0, Integer(period.preperiod + 3 * period.length + 40),
                           [&](const CoalitionRow& row) {
                               const NaiveState start = NaiveGame(rules.with_piles({row.pile})).start();
                               REQUIRE(row.guaranteed == naive.guaranteed(start, members));
                               REQUIRE(row.selfish == sum_over(members, naive.value(start)));
                               sums.push_back(row.guaranteed);
                           });
        for (std::size_t pile = period.preperiod; pile + period.length < sums.size(); ++pile)
            REQUIRE(sums[pile] == sums[pile + period.length]);
        if (period.preperiod > 0) REQUIRE(sums[period.preperiod - 1] != sums[period.preperiod - 1 + period.length]);
    }
}

TEST_CASE("two can make Alice pay at 6 and at every pile from 13") {
    const Rules rules = rules_of("pile=10^100 max-take=5 players=3");
    CHECK(find_coalition_period(rules, {1, 2}).period == Period{13, 1});
    tabulate_coalition(rules, {1, 2}, 1, 13, [](const CoalitionRow& row) {
        CHECK((row.guaranteed == 1) == (row.pile == 6 || row.pile == 13));
    });
    CHECK(coalition_value(rules, {2, 1}).guaranteed == 1);
}

TEST_CASE("a survey under a tight memory limit is the same on any number of threads") {
    const Rules rules = rules_of("pile=3000 takes=squares players=4");
    const Payoffs alone = survey_coalitions(rules, {.max_memory = 200'000, .threads = 1}).shapley;
    CHECK(survey_coalitions(rules, {.max_memory = 200'000, .threads = 8}).shapley == alone);
}

TEST_CASE("one seat against 63 with elimination shares its rounds") {
    // A round moves play on by 21 seats at most, so the opener's next turn is in the fourth round at the earliest.
    CHECK(coalition_value(rules_of("pile=21 max-take=3 players=64 eliminate=last"), {0}).guaranteed == 3);
}

TEST_CASE("questions that make no sense are refused") {
    const Rules rules = rules_of("pile=15 max-take=5 players=3");
    for (const std::vector<Seat>& members : {std::vector<Seat>{}, {3}, {-1}, {1, 1}})
        CHECK_THROWS_AS(coalition_value(rules, members), InputError);
    CHECK_THROWS_WITH(survey_coalitions(rules_of("pile=5 max-take=2 players=3 team=1,2")), Contains("solve"));
    CHECK_THROWS_WITH(survey_coalitions(rules_of("pile=5 max-take=2 random=1")), Contains("solve"));
    CHECK_THROWS_AS(survey_coalitions(rules_of("pile=5 max-take=2 players=13")), LimitError);
}
