// The grid of --plot, tables as LaTeX, and the file that `report` writes. tests/browser opens the pages.
#include <nlohmann/json.hpp>

#include "support/program.hpp"
#include "support/test.hpp"

using namespace stones::test;

namespace {

// Python's XML parser reads the picture. A cell is a rectangle with a title, followed by its two texts.
nlohmann::json plotted_cells(const std::string& arguments) {
    const Folder folder;
    folder.write("cells.py", R"(
import json, xml.etree.ElementTree as xml
parts = list(xml.parse("grid.svg").getroot())
print(json.dumps([
    {"x": float(part.get("x")), "y": float(part.get("y")), "fill": part.get("fill"), "title": part[0].text,
     "pile": parts[i + 1].text, "amount": parts[i + 2].text.replace("\u2212", "-").lstrip("+"),
     "dot": parts[i + 3].tag.endswith("circle")}
    for i, part in enumerate(parts) if part.tag.endswith("rect") and len(part)]))
)");
    const Run run = folder.shell("stones " + arguments + " --plot grid.svg >/dev/null && python3 cells.py");
    INFO(arguments << "\n" << run.err);
    REQUIRE(run.status == 0);
    return nlohmann::json::parse(run.out);
}

nlohmann::json printed_rows(const std::string& arguments) {
    return nlohmann::json::parse(stones::test::stones(arguments + " --json").out)["rows"];
}

}  // namespace

TEST_CASE("the plot of the 15 stones has a column for each remainder by 7") {
    const auto cells = plotted_cells("table --game bottom-dollar --to 21");
    REQUIRE(cells.size() == 21);
    for (std::size_t pile = 1; pile <= 21; ++pile) {
        const auto& cell = cells[pile - 1];
        CHECK(cell["pile"] == std::to_string(pile));
        CHECK(cell["amount"] == (pile % 7 == 6 ? "-1" : pile % 7 == 0 ? "0" : "1"));
        CHECK(cell["x"] == cells[(pile - 1) % 7]["x"]);
        CHECK(cell["y"] == cells[(pile - 1) / 7 * 7]["y"]);
        CHECK((cell["fill"] == cells[0]["fill"]) == (cell["amount"] == "1"));
    }
}

TEST_CASE("the plot marks the piles where ties decide") {
    const std::string arguments = "table --max-take 2 --players 3 --payoff last-wins --from 2 --to 20";
    const auto cells = plotted_cells(arguments);
    const auto rows = printed_rows(arguments);
    REQUIRE(cells.size() == rows.size());
    for (std::size_t index = 0; index < rows.size(); ++index) {
        CHECK(cells[index]["amount"] == rows[index]["payoff"][0]);
        CHECK(cells[index]["dot"] != rows[index]["determined"]);
    }
    CHECK(cells.back()["dot"] == true);
}

TEST_CASE("the plot of collude shows what the coalition can force, with names as text") {
    const std::string arguments = "collude --max-take 5 --players 3 --names 'A,<b>,&c' --coalition 2,3 --to 20";
    const auto cells = plotted_cells(arguments);
    const auto rows = printed_rows(arguments);
    REQUIRE(cells.size() == rows.size());
    for (std::size_t index = 0; index < rows.size(); ++index)
        CHECK(cells[index]["amount"] == rows[index]["guaranteed"]);
    CHECK(cells[14]["title"] == "Pile 15: <b> and &c get +1");
}

TEST_CASE("a plot that cannot be made leaves no file and no answer") {
    const auto [flags, status] = GENERATE(table<std::string, int>(
        {{"--plot grid.png", 2}, {"--to 10001 --plot grid.svg", 3}, {"--plot missing/grid.svg", 1}}));
    const Run run = Folder().shell("stones table --max-take 3 " + flags + "; status=$?; ls -A; exit $status");
    CHECK(run.status == status);
    CHECK(run.out.empty());
    CHECK_THAT(run.err, Contains("--plot") || Contains("missing/grid.svg"));
}

TEST_CASE("LaTeX has the table alone, with names as text") {
    const Run run = Folder().shell(
        R"(stones table --max-take 2 --from 3 --to 3 --names 'A&B_1,\x{50%}' --output t.tex && cat t.tex)");
    CHECK_THAT(run.out, Contains(R"(pile & A\&B\_1 & \textbackslash{}x\{50\%\} & best takes &  \\)") &&
                            Contains(R"(3 & $-1$ & $+1$ & 1, 2 &  \\)"));
}

TEST_CASE("the command at the foot of a page makes the same page") {
    const Run run = Folder().shell(R"(set -e
        stones report --game bottom-dollar --names A,B,C --human 2 --title Party --output first.html
        $(sed -n 's|.*<code>\(stones report.*\)</code>|\1|p' first.html)
        cmp first.html game.html)");
    INFO(run.out << run.err);
    CHECK(run.status == 0);
}

TEST_CASE("report says when the page has no board, and refuses other formats") {
    const Run large = stones::test::stones("report --pile 10^100 --max-take 3");
    CHECK(large.status == 0);
    CHECK_THAT(large.err, Contains("too large to play"));
    CHECK_THAT(large.out, Contains("too large to play") && !Contains("{{"));
    CHECK(stones::test::stones("report --game 21 --output game.csv").status == 2);
}
