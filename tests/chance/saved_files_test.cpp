// Files as pandas, R, NumPy, NetworkX, Gephi, igraph and PRISM save them.
#include <nlohmann/json.hpp>

#include "support/program.hpp"
#include "support/test.hpp"

using namespace stones;

namespace {

test::Run asked_about(const std::string& file, const std::string& text, const std::string& command) {
    const test::Folder folder;
    folder.write(file, text);
    return folder.shell("stones " + command);
}

}  // namespace

TEST_CASE("one chain, saved in many ways") {
    // A fair walk from the middle of five states takes four steps.
    const auto [file, text, start] = GENERATE(table<std::string, std::string, std::string>({
        {"m.csv", "from,to,0\n1,0,.5\n1,2,.5\n2,1,.5\n2,3,.5\n3,2,.5\n3,4,.5\n", "2"},
        {"m.csv", "0,1,2\n1,0,.5\n1,2,.5\n2,1,.5\n2,3,.5\n3,2,.5\n3,4,.5\n", "2"},
        {"m.csv", "from,to,p\n1,0.0,.5\n1,2.0,.5\n2,1.0,.5\n2,3.0,.5\n3,2.0,.5\n3,4.0,.5\n", "2"},
        {"m.csv", "row,from,to,p\n1,1,0,.5\n2,1,2,.5\n3,2,1,.5\n4,2,3,.5\n5,3,2,.5\n6,3,4,.5\n", "2"},
        {"m.csv", "-1,-2,.5\n-1,0,.5\n0,-1,.5\n0,1,.5\n1,0,.5\n1,2,.5\n", "0"},
        {"m.csv", "from,to,p\nT|T,T|T,0.75\nT|T,H|H,0.25\n", "'T|T'"},
        {"m.csv", "#,end,on\non,0.25,0.75\nend,1,0\n", "on"},
        {"m.csv", "nan,nan\n0.25,0.75\n", "2"},
        {"m.tra", "2 3\n0 0.75:0 0.25:1\n1 1:1\n", "0"},
    }));
    INFO(text);
    const test::Run run = asked_about(file, text, "chain " + file + " --json --start " + start);
    INFO(run.err);
    REQUIRE(run.status == 0);
    const auto answer = nlohmann::json::parse(run.out);
    CHECK(answer["steps"] == "4");
    CHECK_THAT(answer["reading"].get<std::string>(), Contains(file + " was read as"));
}

TEST_CASE("one path of four points, saved in many ways") {
    const std::string text = GENERATE(
        "a b\nb c\nc d\n#a d\n", "1 2\n2 3\n3 4\n#1 4\n", "u,v\na,b\nb,c\nc,d\n", "a b {}\nb c {}\nc d {}\n",
        "a b {'weight': 1.0}\nb c {'weight': 1}\nc d {'weight': 1}\n",
        "Source,Target,Type,Id,Label,timeset,Weight\na,b,Undirected,0,,,1\nb,c,Undirected,1,,,1\nc,d,Undirected,2,,,"
        "1\n",
        "\"\",\"from\",\"to\"\n\"1\",\"a\",\"b\"\n\"2\",\"b\",\"c\"\n\"3\",\"c\",\"d\"\n", "1 2\n2.0 3\n3 4\n");
    INFO(text);
    const test::Run run = asked_about("g.txt", text, "walk --graph g.txt --json");
    INFO(run.err);
    REQUIRE(run.status == 0);
    CHECK(nlohmann::json::parse(run.out)["cover_time"] == "9");
}

TEST_CASE("what could be misread is refused or pointed out") {
    const auto [file, text, command, status, says] =
        GENERATE(table<std::string, std::string, std::string, int, std::string>({
            {"m.tra", "# Transitions (CTMC)\n2 1\n0 1 1\n", "chain", 2, "CTMC"},
            {"m.csv", "from,to,p\ncaf\xe9,home,1\n", "chain", 0, "UTF-8"},
            {"m.csv", "from,to,p\nHall,attic,1\nattic,hall,1\n", "chain", 0, "'hall'"},
            {"g.txt", "hall attic\nattic Hall\n", "walk --graph", 0, "'Hall'"},
            {"g.txt", "a b {'weight': 2}\nb c {'weight': 1}\n", "walk --graph", 2, "weight"},
            {"g.csv", "Source,Target,Weight\na,b,1\nb,c,3\n", "walk --graph", 2, "weight"},
        }));
    const test::Run run = asked_about(file, text, command + " " + file);
    CHECK(run.status == status);
    CHECK_THAT(run.err, Contains(says));
}

TEST_CASE("no output replaces an input, however its path is spelt") {
    const test::Folder folder;
    folder.write("m.csv", "0.5,0.5\n0,1\n");
    REQUIRE(folder.shell("ln -s m.csv soft.csv; ln m.csv hard.svg; mkdir sub").status == 0);
    for (const std::string flags : {"--output m.csv", "--output sub/../m.csv", "--output soft.csv", "--plot hard.svg"})
        CHECK(folder.shell("stones chain m.csv " + flags).status == 2);
    CHECK(folder.shell("stones chain - --output m.csv < m.csv").status == 2);
    CHECK(folder.read("m.csv") == "0.5,0.5\n0,1\n");
}
