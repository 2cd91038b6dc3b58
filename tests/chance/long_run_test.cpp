#include <nlohmann/json.hpp>

#include "base/numbers.hpp"
#include "chance/naive.hpp"
#include "support/program.hpp"
#include "support/test.hpp"

namespace stones::test {
namespace {

std::vector<Rational> one_step_on(const Chain& chain, const std::vector<Rational>& chances) {
    std::vector<Rational> next(chances.size());
    for (Chain::State state = 0; state < chain.size(); ++state) {
        for (const Chain::Move& move : chain.moves_from(state)) next[move.to] += chances[state] * move.probability;
    }
    return next;
}

Rational exact_reward(const std::string& steps, Arithmetic arithmetic = Arithmetic::exact) {
    const Quantity reward =
        *expected_reward(parse_chain("from,to,p,reward\n" + steps, "steps"), 0, std::nullopt, arithmetic);
    return reward.exact() != nullptr ? *reward.exact() : parse_rational(reward.decimal(12), "reward");
}

TEST_CASE("shares balance, distributions follow single steps, and rewards are sums over the textbook's visits") {
    std::mt19937 random(5);
    for (int round = 0; round < 150; ++round) {
        CAPTURE(round);
        const std::size_t states = 1 + random() % 9;
        const Matrix weights = random_weights(random, states, parse_rational(round % 2 == 0 ? "1" : "1e-150", "tiny"));
        const Chain plain = chain_of(weights);
        std::vector<Chain::Move> moves;
        std::vector<Rational> rewards;
        std::vector<Rational> step_reward(states);
        for (Chain::State state = 0; state < states; ++state) {
            for (const Chain::Move& move : plain.moves_from(state)) {
                moves.push_back(move);
                step_reward[state] += move.probability * rewards.emplace_back(static_cast<long>(random() % 7) - 3);
            }
        }
        const Chain chain(states, moves, {}, rewards);
        const Textbook textbook = textbook_absorption(weights, 0);

        const LongRun exact = solve_long_run(chain, Arithmetic::exact);
        CHECK(are_close(solve_long_run(chain, Arithmetic::floating).stationary, exact.stationary));
        std::vector<Rational> shares(states);
        Rational rate;
        for (std::size_t index = 0, place = 0; index < textbook.closed.size(); ++index) {
            Rational total;
            for (const Chain::State state : textbook.closed[index]) {
                total += shares[state] = *exact.stationary[place].exact();
                CHECK(shares[state] * *exact.return_steps[place++].exact() == 1);
                rate += textbook.endings[index] * shares[state] * step_reward[state];
            }
            CHECK(total == 1);
        }
        CHECK(one_step_on(chain, shares) == shares);

        Rational reward;
        const ChainClasses classes = classify(chain);
        for (std::size_t place = 0; place < classes.transient.size(); ++place)
            reward += textbook.visits[place] * step_reward[classes.transient[place]];
        CHECK(*expected_reward(chain, 0, std::nullopt, Arithmetic::exact)->exact() == reward);
        CHECK(*reward_rate(chain, 0, Arithmetic::exact).exact() == rate);
        CHECK(reward_rate(chain, 0, Arithmetic::floating).to_double() == Approx(rate.get_d()).epsilon(1e-9));

        const std::uint64_t steps = round % 2 == 0 ? random() % 400 : random() % 12;
        std::vector<Rational> chances(states);
        chances[0] = 1;
        for (std::uint64_t step = 0; step < steps; ++step) chances = one_step_on(chain, chances);
        const Distribution after = distribution_after(chain, 0, steps, Arithmetic::exact);
        CHECK(exact_values(after.chance) == chances);
        CHECK(are_close(distribution_after(chain, 0, steps, Arithmetic::floating).chance, after.chance));
    }
}

TEST_CASE("10^18 steps keep a phase, a slow leak and a tiny share") {
    constexpr std::uint64_t steps = 1'000'000'000'000'000'000;
    const auto after = [](const std::string& text, std::uint64_t count) {
        return distribution_after(parse_chain(text, "chain"), 0, count, Arithmetic::floating);
    };
    const std::string cycle = "from,to,p\na,b,1/3\na,c,2/3\nb,d,1\nc,d,1\nd,a,1\n";
    CHECK(after(cycle, steps).chance[2].to_double() == Approx(2.0 / 3).epsilon(1e-12));
    CHECK(after(cycle, steps + 1).chance[3].to_double() == 1);
    const Chain chain = parse_chain(cycle, "chain");
    CHECK(class_periods(chain, classify(chain)) == std::vector<std::uint64_t>{3});
    CHECK(after("0.9999999999999999,1e-16\n0,1\n", steps).chance[0].to_double() ==
          Approx(std::exp(-100)).epsilon(1e-10));
    CHECK(after("1,1e-300\n1,0\n", steps).chance[1].to_double() == Approx(1e-300).epsilon(1e-10));
    const Distribution gone = after("1/3,2/3\n0,1\n", steps);
    CHECK((gone.floored && gone.chance[0].is_zero()));
    CHECK_THROWS_AS(distribution_after(parse_chain("1/3,2/3\n0,1\n", "chain"), 0, steps, Arithmetic::exact),
                    LimitError);
}

TEST_CASE("gains and losses that nearly cancel keep their digits") {
    CHECK(exact_reward("a,b,1,1e30\nb,c,1,-1e30\nc,d,1,-1/8\n", Arithmetic::floating) == Rational(-1, 8));
    CHECK(exact_reward("a,a,1/3,1\na,b,2/3,1\nb,c,1,-3/2\n", Arithmetic::floating) == 0);
    CHECK(exact_reward("b,c,1,5\na,b,1,7\nb,a,0,100\n") == 5);
}

TEST_CASE("play agrees with the long run, a distribution and the rewards") {
    const Chain chain =
        parse_chain("from,to,p,reward\na,b,1/4,-3\na,d,3/4,2\nb,c,1,2\nc,b,1/2,-1\nc,c,1/2,0\nd,d,1,-1\n", "chain");
    const SimulationPlan plan{.games = 100'000, .seed = 1};
    const LongRunEstimates played = simulate_long_run(chain, 0, std::nullopt, plan);
    CHECK(is_plausible(played.stationary[0], Quantity(fraction(1, 3))));
    CHECK(is_plausible(*played.reward, Quantity(fraction(3, 4))));
    CHECK(is_plausible(*played.reward_rate, Quantity(fraction(-2, 3))));
    CHECK(is_plausible(simulate_after(chain, 0, 3, plan)[1], Quantity(fraction(1, 8))));
    CHECK(simulate_long_run(chain, 0, std::nullopt, plan, {.threads = 1}).reward_rate->value ==
          played.reward_rate->value);
    CHECK(simulate_long_run(chain, 0, std::nullopt, {1000, 1, 2}).stationary.empty());
}

TEST_CASE("pasted matrices read like a plain one, and an abridged one is refused") {
    for (const char* text :
         {"[[0.25, 0.75], [1, 0]]", ">>> P\narray([[0.25, 0.75],\n       [1.  , 0.  ]])\n",
          "[[0.25 0.75]\n [1.   0.  ]]", "P = [\n  [Fraction(1, 4), '3/4'],  # [first]\n  [np.float64(1.0), 0],\n]\n",
          "     [,1] [,2]\n[1,] 0.25 0.75\n[2,] 1.00 0.00\n",
          "> P\n     [,1]\n[1,] 0.25\n[2,] 1.00\n     [,2]\n[1,] 0.75\n[2,] 0.00\n",
          "##      a    b\n## a 0.25 0.75\n## b 1.00 0.00\n",
          "Weather\n\n| | a | b |\n|:-|--:|--|\n| **a** | 25% | 75% |\n| b | 1 | |\n"}) {
        CAPTURE(text);
        CHECK(exact_values(solve_long_run(parse_chain(text, "paste")).stationary) ==
              std::vector{fraction(4, 7), fraction(3, 7)});
    }
    for (const char* text :
         {"[[0.1 ... 0.3]\n ...\n [0.1 ... 0.3]]", "     0  ...    9\n0  0.1  ...  0.1\n9  0.1  ...  0.1\n",
          "  a b\na 0 1\n [ reached getOption(\"max.print\") -- omitted 1 row ]\n"})
        CHECK_THROWS_WITH(parse_chain(text, "paste"), Contains("abridged"));
    CHECK_THROWS_WITH(parse_chain("[[0, 1],\n [1]]", "paste"), Contains("line 2: row 2 has 1 number"));
}

TEST_CASE("PRISM's rewards are read from beside the chain, and slow parts are left out unless insisted on") {
    const Folder folder;
    folder.write("m.tra", "2 3\n0 0 0.5\n0 1 0.5\n1 1 1\n");
    folder.write("m.srew", "# Reward structure \"cost\"\n2 2\n0 3\n1 -1\n");
    folder.write("m.trew", "2 1\n0 1 10\n");
    const auto answer = nlohmann::json::parse(folder.shell("stones chain m.tra --json").out);
    CHECK((answer["reward"] == "16" && answer["reward_rate"] == "-1"));
    CHECK(folder.shell("stones chain m.tra --output m.srew").status == 2);
    folder.write("m.trew", "2 1\n1 0 10\n");
    CHECK_THAT(folder.shell("stones chain m.tra").err, Contains("m.trew, line 2: the chain has no step from 1 to 0"));

    folder.write("two.csv", "1/2,1/2\n1,0\n");
    const auto hurried = nlohmann::json::parse(folder.shell("stones chain two.csv --exact --max-work 300 --json").out);
    CHECK((hurried["stationary"].is_null() && hurried["absorption"]["1"] == "1" && hurried.contains("reason")));
    CHECK(folder.shell("stones chain two.csv --exact --max-work 300 --long-run").status == 3);
}

}  // namespace
}  // namespace stones::test
