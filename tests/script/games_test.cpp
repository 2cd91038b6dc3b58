// Scripts against the built-in rules, and against known values.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <random>
#include <set>

#include <stones/game.hpp>

#include "script/asked.hpp"
#include "support/trials.hpp"

using namespace stones;
using namespace stones::test;

namespace {

const std::string subtraction = R"(takes = {1}
function start(n) return n end
function moves(n) for _, k in ipairs(takes) do if k <= n then move(n - k, k) end end end)";

// Whoever first rolls a six wins 1, and each roll costs a tenth.
struct FirstSix {
    using Position = int;  // The seat to roll, or 2 more for the winner.

    static int players() { return 2; }
    static Position start() { return 0; }
    static Seat mover(Position at) { return at; }
    static std::vector<Position> moves(Position at) {
        return at < 2 ? std::vector{at + 2, 1 - at} : std::vector<int>();
    }
    static std::vector<Rational> chance_weights(Position /*at*/) { return {1, 5}; }
    static std::vector<Payoffs> move_payments(Position at) {
        Payoffs cost(2);
        cost[at] = Rational(-1, 10);
        return {cost, cost};
    }
    static Payoffs payoffs(Position at) { return {at == 2 ? 1 : 0, at == 3 ? 1 : 0}; }
    static Payoffs endless_payoffs() { return {0, 0}; }
};

}  // namespace

TEST_CASE("a script agrees with the built-in rules on random games") {
    for (unsigned seed = 0; seed < trials(200); ++seed) {
        std::mt19937 dice(seed);
        const auto one_of = [&](const Strings& choices) { return choices[dice() % choices.size()]; };
        std::set<unsigned> takes;
        for (unsigned count = 1 + dice() % 3; count > 0; --count) takes.insert(1 + dice() % 5);
        Settings shared{{"players", one_of({"2", "3", "4"})},
                        {"payoff", one_of({"lasker", "last-wins", "last-loses", "podium"})},
                        {"ties", one_of({"fewest", "most", "random"})},
                        {"first", one_of({"1", "2"})},
                        {"pile", std::to_string(dice() % 16)}};
        const bool is_free = seed % 3 == 0;
        if (seed % 3 == 1) shared.emplace("team", "1,2");
        if (seed % 3 == 2) shared.emplace("random", one_of({"1", "2=1/3", "all=1/4"}));
        Settings piles = shared;
        piles.emplace("takes", fmt::format("{}", fmt::join(takes, ",")));
        shared.emplace("set", fmt::format("takes={}", fmt::join(takes, ",")));
        CAPTURE(seed);

        const auto expected = answer_of("solve", piles);
        const auto found = asked(subtraction, "solve", shared);
        for (const char* field : {"payoff", "outcomes", "determined"}) CHECK(found[field] == expected[field]);
        REQUIRE(found["best_moves"].size() == expected["best_moves"].size());
        for (std::size_t i = 0; i < found["best_moves"].size(); ++i)
            CHECK(found["best_moves"][i]["label"] == expected["best_moves"][i]["take"].dump());
        if (is_free)
            CHECK(asked(subtraction, "collude", shared)["coalitions"] == answer_of("collude", piles)["coalitions"]);
        for (Settings* settings : {&shared, &piles}) settings->insert({{"to", "12"}, {"count", ""}});
        CHECK(asked(subtraction, "table", shared)["counts"] == answer_of("table", piles)["counts"]);
    }
}

TEST_CASE("the built-in scripts give known values") {
    // As plain value iteration gives it.
    CHECK(answer_of("solve", {{"game", "pig"}, {"set", "goal=10"}, {"float", ""}})["payoff"][0].get<double>() ==
          Approx(0.70942432).epsilon(1e-8));
    // The start of the sequence that the octal game 0.77 has.
    const std::string kayles = answer_of("games", {{"name", "kayles"}})["scripts"][0]["script"];
    CHECK(asked(kayles, "grundy", {{"to", "12"}})["values"] == std::vector{0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4});
    // Wythoff's pairs up to 13 are (0,0), (1,2), (3,5), (4,7), (6,10) and (8,13).
    CHECK(answer_of(
              "table",
              {{"game", "wythoff"}, {"piles", "2"}, {"from", "0"}, {"to", "13"}, {"count", ""}})["counts"][0]["rows"] ==
          6);
    // On two rows the winner leaves the lower one longer by a square.
    CHECK(answer_of("solve", {{"game", "chomp"}, {"set", "rows=2"}})["best_moves"] ==
          nlohmann::json::parse(R"([{"label": "row 2, column 6"}])"));
    // As in examples/dudeney_22.cpp.
    CHECK(answer_of("solve", {{"game", "dudeney-22"}})["best_moves"] == nlohmann::json::parse(R"([{"label": "1"}])"));
    CHECK(answer_of("solve", {{"game", "chopsticks"}})["payoff"] == Strings{"0", "0"});
    CHECK(answer_of("solve", {{"game", "row-of-coins"}, {"set", "coins=1,5,233,7"}})["payoff"] == Strings{"234", "12"});
    CHECK(answer_of("solve", {{"game", "left-center-right"}})["payoff"][2].get<double>() == Approx(0.365138256));
}

TEST_CASE("several piles in a table agree with Bouton") {
    for (const auto& row : answer_of("table", {{"game", "nim"}, {"piles", "3"}, {"from", "0"}, {"to", "5"}})["rows"]
                               .get<std::vector<nlohmann::json>>()) {
        const std::vector<int> piles = row["piles"];
        CHECK((row["payoff"][0] == "0") == ((piles[0] ^ piles[1] ^ piles[2]) == 0));
    }
}

TEST_CASE("a period of a script is only seen") {
    const auto found = asked(subtraction, "period", {{"set", "takes=2,4,7"}, {"to", "60"}});
    const auto proved = answer_of("period", {{"takes", "2,4,7"}});
    CHECK(found["period"].is_null());
    CHECK(found["observed"] == nlohmann::json{{"period", proved["period"]}, {"preperiod", proved["preperiod"]}});
    CHECK(asked(subtraction, "period", {{"set", "takes=9"}, {"to", "40"}})["observed"].is_null());
}

TEST_CASE("a simulation lands near the solved values, and the answer is the same on any threads") {
    const Settings pig{{"game", "pig"},     {"set", "goal=14"},    {"float", ""},
                       {"random", "2=1/5"}, {"simulate", "40000"}, {"seed", "1"}};
    const auto found = answer_of("solve", pig, {.threads = 1});
    // Four standard errors.
    CHECK(found["simulation"]["payoff"][0].get<double>() == Approx(found["payoff"][0].get<double>()).margin(0.01));
    CHECK(found["simulation"]["steps"].get<double>() == Approx(found["steps"].get<double>()).margin(0.2));
    CHECK(answer_of("solve", pig, {.threads = 3}) == found);
    CHECK(answer_of("solve", {{"game", "chopsticks"}, {"simulate", "5"}})["simulation"]["endless"] == 5);
}

TEST_CASE("a game in C++ may have dice, payments and loops") {
    // The opener rolls 36/11 times on average, and wins with chance 6/11.
    CHECK(solve(FirstSix()).payoff == Payoffs{Rational(12, 55), Rational(2, 11)});
}

TEST_CASE("the same seed rolls the same dice in the terminal") {
    const std::string play = "yes hold | stones play --game pig --set goal=12 --seed 5";
    const Folder folder;
    const Run run = folder.shell(play);
    CHECK_THAT(run.out, Contains("Chance for Bob") && Contains("Alice chooses \"hold\"") && !Contains("unfinished"));
    CHECK(folder.shell(play).out == run.out);
}
