// The tables in tables/ are what the program makes.
#include "base/text.hpp"
#include "kernels/general_path.hpp"
#include "support/program.hpp"
#include "support/test.hpp"
#include "sweep/label.hpp"

using namespace stones;

namespace {

constexpr std::string_view record_tables =
    "records-2-players records-3-lasker records-3-podium records-3-last-wins-fewest records-3-last-loses-fewest "
    "records-4-lasker-fewest records-4-podium";

// The fields of each row, without the last, which names the sweep.
std::vector<std::vector<std::string>> record_rows(const std::string& csv) {
    std::vector<std::vector<std::string>> rows;
    for (const std::string_view line : split(trim(csv), '\n')) {
        const std::vector<std::string_view> fields = split(line, ',');
        rows.emplace_back(fields.begin(), fields.end() - 1);
    }
    rows.erase(rows.begin());
    return rows;
}

std::string atlas_table(std::string_view name) {
    return test::read_file(STONES_SOURCE_DIR "/tables/" + std::string(name) + ".csv");
}

}  // namespace

TEST_CASE("the script makes the atlas again: the table of games, and the first records") {
    const test::Folder folder;
    REQUIRE(folder.shell("'" STONES_SOURCE_DIR "/scripts/make-atlas' stones . 18").status == 0);
    CHECK(folder.read("max-take.csv") == atlas_table("max-take"));
    for (const std::string_view name : split(record_tables, ' ')) {
        auto stored = record_rows(atlas_table(name));
        stored.resize(18);
        CHECK(record_rows(folder.read(std::string(name) + ".csv")) == stored);
    }
}

TEST_CASE("the general path confirms every record set of the atlas") {
    for (const std::string_view name : split(record_tables, ' ')) {
        const std::string csv = atlas_table(name);
        Settings rules = settings_of_label(trim(csv.substr(csv.rfind(',') + 1)));
        rules.erase("records");
        rules.erase("sets-up-to");
        const auto rows = record_rows(csv);
        REQUIRE(rows.size() >= 30);
        for (const std::vector<std::string>& row : rows) {
            CAPTURE(name, row);
            std::vector<Take> takes;
            for (const std::string_view take : split(row[2], ' ')) takes.push_back(std::stoul(std::string(take)));
            CHECK(takes.back() == std::stoul(row[0]));
            CHECK(test::general_period(rules, takes)->length == std::stoul(row[1]));
            CHECK(std::stoul(row[3]) == 1UL << (takes.back() - 1));
            CHECK(row[4] == "0");
        }
    }
}

TEST_CASE("the records for two players are the published ones") {
    std::string periods;
    for (const auto& row : record_rows(atlas_table("records-2-players"))) periods += row[1] + " ";
    // OEIS A389689, and the values reported from Flammenkamp's thesis for 26 to 29.
    CHECK(periods.starts_with("2 4 6 8 10 12 22 25 28 45 54 61 76 94 168 168 204 314 309 266 444 516 446 "));
    CHECK_THAT(periods, Contains(" 1256 1937 3624 4896 "));
}
