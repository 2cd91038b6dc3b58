#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "support/program.hpp"
#include "support/test.hpp"

namespace stones::test {
namespace {

using nlohmann::json;

std::string grundy_output(const std::string& flags) {
    const Run run = stones("grundy " + flags);
    CAPTURE(flags, run.err);
    REQUIRE(run.status == 0);
    return run.out;
}

json grundy_json(const std::string& flags) { return json::parse(grundy_output(flags + " --json")); }

TEST_CASE("grundy gives the period with its cycle and exceptions") {
    const json answer = grundy_json("--game kayles");
    CHECK(answer["rules"]["octal"] == "0.77");
    CHECK(answer["period"] == 12);
    CHECK(answer["preperiod"] == 71);
    CHECK(answer["cycle"] == json{4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7});
    CHECK(answer["exceptions"].back() == json{{"heap", 70}, {"value", 6}});
    CHECK(answer["reason"].is_null());
    CHECK(grundy_json("--octal .16")["truncated"] == json{"cycle", "exceptions"});
}

TEST_CASE("grundy looks for a period no further than --to") {
    CHECK(grundy_json("--game kayles --to 167")["period"] == 12);
    const json answer = grundy_json("--game kayles --from 164 --to 166");
    CHECK(answer["period"].is_null());
    CHECK(answer["values"] == json{1, 8, 2});
    CHECK_THAT(answer["reason"].get<std::string>(), Contains("0 to 166"));
}

TEST_CASE("grundy gives the winning moves of a sum") {
    const json split = grundy_json("--game kayles --pile 5");
    CHECK(split["nim_sum"] == 4);
    CHECK(split["winning_moves"] == json::parse(R"([{"pile_index": 1, "take": 1, "leaves": [2, 2]}])"));
    CHECK(grundy_json("--game nim --pile 2^64,1")["nim_sum"] == "18446744073709551617");
    const json many = grundy_json("--game kayles --pile 1e18");
    CHECK(many["winning_moves"].size() == 1000);
    CHECK(many["truncated"] == json{"winning_moves"});
    CHECK_THAT(grundy_output("--game kayles --pile 5"),
               Contains("take 1 from the heap of 5, leaving heaps of 2 and 2"));
    CHECK_THAT(grundy_output("--game grundy --pile 3"), Contains("split the heap of 3 into 1 and 2"));
    CHECK_THAT(grundy_output("--max-take 3 --pile 1,5"), Contains("The player to move loses"));
}

TEST_CASE("grundy writes sequences and tables") {
    CHECK(grundy_output("--takes 1,3,4 --to 7 --format oeis") == "0,1,0,1,2,3,2,0\n");
    CHECK(grundy_output("--takes 1,3,4 --from 4 --to 5 --format b-file") == "4 2\n5 3\n");
    CHECK(grundy_output("--max-take 3 --except 2 --to 2 --format csv") == "heap,value\n0,0\n1,1\n2,0\n");
    CHECK(grundy_output("--game nim --pile 1,2 --format csv") == "pile_index,take,leaves_1,leaves_2\n2,1,1,\n");
    CHECK_THAT(grundy_output("--game kayles --format latex"), Contains("\\begin{tabular}"));
}

TEST_CASE("the text of grundy fits 80 columns") {
    for (const char* flags : {"--game kayles", "--octal .45", "--octal .156", "--game nim --from 1e12",
                              "--max-take 1e6 --to 200", "--game dawsons-chess --pile 1e18,40 --to 40"}) {
        const std::string text = grundy_output(flags);
        for (const std::string_view line : split(text, '\n')) {
            CAPTURE(flags, line);
            CHECK(line.size() <= 80);
        }
    }
}

TEST_CASE("grundy refuses bad questions, naming the flag") {
    const auto [flags, status, words] = GENERATE(table<std::string, int, std::string>({
        {"", 2, "--octal"},
        {"--takes 1,2 --players 3", 2, "only for two players; for more, use: stones table"},
        {"--takes 1,2 --octal .7", 2, "keep one"},
        {"--octal .7 --except 1", 2, "--except"},
        {"--game chess", 2, "dawsons-chess"},
        {"--max-take 0", 2, "--max-take"},
        {"--game nim --pile 1,000", 2, "--pile"},
        {"--game nim --from 5 --to 4", 2, "--from"},
        {"--game nim --pile 3 --format oeis", 2, "--pile"},
        {"--game nim --pile 3 --to 4 --format csv", 2, "--pile"},
        {"--game nim --to 2^64", 3, "--to"},
        {"--game nim --to 1e15", 3, "--max-work"},
        {"--takes squares --pile 1e18", 3, "out of reach"},
    }));
    CAPTURE(flags);
    const Run run = stones("grundy " + flags);
    CHECK(run.status == status);
    CHECK_THAT(run.err, Contains(words));
    CHECK(run.out.empty());
}

}  // namespace
}  // namespace stones::test
