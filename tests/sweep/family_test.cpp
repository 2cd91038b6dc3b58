#include <fmt/format.h>
#include "stones/solve.hpp"
#include "stones/sweep.hpp"
#include "support/program.hpp"
#include "support/random_rules.hpp"
#include "support/test.hpp"

using namespace stones;
using namespace stones::test;

TEST_CASE("each row of a family is the period of that game, with the first letter slowest") {
    const Sweep sweep({{"for", "b=1..4"}, {"for", "a=b+1..2*b"}, {"takes", "a,b,a+b"}, {"players", "3"}});
    const std::vector<FamilyRow> rows = sweep_family(sweep);
    auto row = rows.begin();
    for (std::int64_t b = 1; b <= 4; ++b) {
        for (std::int64_t a = b + 1; a <= 2 * b; ++a, ++row) {
            REQUIRE(row->values == std::vector{b, a});
            REQUIRE(row->period == find_period(rules_of("players=3 takes=" + std::to_string(a) + "," +
                                                        std::to_string(b) + "," + std::to_string(a + b)))
                                       .period);
        }
    }
    CHECK(row == rows.end());
    CHECK(Sweep(sweep.settings()).settings() == sweep.settings());
}

TEST_CASE("the shards of a family merge to the whole, and to its picture") {
    const Folder folder;
    const std::string family =
        "stones sweep --for N=-1..4 --for b=2..N+3 --seat-takes Bob=1,b --max-take b --score N*take --search 200";
    for (const std::string type : {"csv", "json"}) {
        const Run run = folder.shell(fmt::format(
            "{0} --output whole.{1} --plot whole.svg && for i in 1 2 3; do {0} --shard $i/3 --output p$i.{1}; done && "
            "stones merge p?.{1} --output merged.{1} --plot merged.svg",
            family, type));
        INFO(run.err);
        REQUIRE(run.status == 0);
        CHECK(folder.read("merged." + type) == folder.read("whole." + type));
        CHECK(folder.read("merged.svg") == folder.read("whole.svg"));
    }
    CHECK_THAT(folder.read("whole.svg"), Contains("N = -1 and b = 2"));
}

TEST_CASE("a family resumes where a limit stopped it") {
    const Folder folder;
    const std::string family =
        "stones sweep --for a=1..12 --for b=1..4 --takes b,a*a*a*a --players 3 --payoff last-wins --search 1e5 "
        "--threads 1";
    REQUIRE(folder.shell(family + " --output whole.csv --plot whole.svg").status == 0);
    REQUIRE(folder.shell(family + " --output part.csv --max-memory 40K").status == 3);
    CHECK_THAT(folder.shell(family + " --output part.csv --resume --plot part.svg").err, Contains("going on after"));
    CHECK(folder.read("part.svg").size() > 1000);
    CHECK(std::ranges::count(folder.read("part.csv"), '\n') == std::ranges::count(folder.read("whole.csv"), '\n'));
}
