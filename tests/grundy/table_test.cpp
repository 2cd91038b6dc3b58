#include <fmt/format.h>

#include <stones/grundy.hpp>

#include "base/text.hpp"
#include "support/program.hpp"
#include "support/test.hpp"

namespace stones::test {
namespace {

std::string octal_table() { return read_file(STONES_SOURCE_DIR "/tables/octal-games.csv"); }

TEST_CASE("the table of octal games has every code, and its cheap rows are reproduced") {
    constexpr std::uint64_t short_search = 2000;
    const std::string table = octal_table();
    const std::vector<std::string_view> rows = split(trim(table), '\n');
    REQUIRE(rows.size() == 1 + 2 * 512);
    for (std::size_t i = 0; i < rows.size() - 1; ++i) {
        const std::string_view row = rows[i + 1];
        CAPTURE(row);
        const std::string code = fmt::format("{}.{:03o}", i / 512 * 4, i % 512);
        const std::vector<std::string_view> cells = split(row, ',');
        REQUIRE(cells.size() == 6);
        REQUIRE(cells[0] == code);
        const bool cheap = cells[1] == "proved" && cells[5] == "100000";
        const GrundyValues values(HeapGame::octal(code), cheap ? 99'999 : short_search, PeriodSearch::no_further);
        REQUIRE(values.period().has_value() == cheap);
        if (!cheap) continue;
        REQUIRE(row == fmt::format("{},proved,{},{},{},100000", code, values.period()->length,
                                   values.period()->preperiod, values.extremes().largest->value));
    }
}

TEST_CASE("the script writes the rows of the table") {
    const Run run = Folder().shell("'" STONES_SOURCE_DIR "/scripts/make-octal-table' --stones '" STONES_PROGRAM
                                   "' 0.770 0.106 0.561");
    REQUIRE(run.status == 0);
    const std::vector<std::string_view> rows = split(trim(run.out), '\n');
    REQUIRE(rows.size() == 4);
    for (const std::string_view row : rows) CHECK_THAT(octal_table(), Contains(std::string(row) + "\n"));
}

}  // namespace
}  // namespace stones::test
