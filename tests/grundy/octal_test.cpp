#include <algorithm>

#include <stones/error.hpp>

#include "grundy/generator.hpp"
#include "grundy/plain.hpp"
#include "support/test.hpp"
#include "support/trials.hpp"

namespace stones::test {
namespace {

PlainValues generated(const grundy::OctalRules& rules, InstructionSet set, std::uint64_t count, std::uint64_t& steps) {
    const Options options;
    grundy::ValueStore store(options.max_memory);
    const auto generator = grundy::octal_generator(rules, options, set);
    while (store.size() < count) generator->extend(store, count, generator->steps + 1000);
    steps = generator->steps;
    return store.visit([](auto values) { return PlainValues(values.begin(), values.end()); });
}

void check_every_instruction_set(const std::string& code, std::uint64_t count, bool unequal = false) {
    CAPTURE(code);
    grundy::OctalRules rules = grundy::read_octal_code(code);
    rules.unequal = unequal;
    const PlainValues expected = plain_octal_values(code, count, unequal);
    std::vector<std::uint64_t> steps;
    for (const auto set : instruction_sets()) {
        CAPTURE(set);
        const PlainValues values = generated(rules, set, count, steps.emplace_back());
        const auto first_wrong_heap = std::ranges::mismatch(values, expected).in1 - values.begin();
        REQUIRE(first_wrong_heap == std::ssize(expected));
        REQUIRE(steps.back() == steps.front());
    }
}

// The theorem as it is stated, tried on every period in turn.
std::optional<Period> guy_smith(const PlainValues& values, std::uint64_t digits) {
    for (std::uint64_t length = 1; 2 * length < values.size(); ++length) {
        std::uint64_t start = values.size() - length;
        while (start > 0 && values[start - 1] == values[start - 1 + length]) --start;
        if (2 * std::max<std::uint64_t>(start, 1) + 2 * length + digits <= values.size()) return Period{start, length};
    }
    return std::nullopt;
}

std::optional<Period> octal_period(std::string_view code, std::optional<std::uint64_t> search = std::nullopt) {
    return GrundyValues(HeapGame::octal(code), 0, PeriodSearch::full, {.search = search}).period();
}

TEST_CASE("random octal games have the values of a plain mex, with every instruction set") {
    std::mt19937_64 random(1);
    for (unsigned game = 0; game < stones::test::trials(120); ++game)
        check_every_instruction_set(random_octal_code(random, 6), 1500);
    for (unsigned game = 0; game < stones::test::trials(10); ++game)
        check_every_instruction_set(random_octal_code(random, 70), 500);
}

TEST_CASE("each kind of sparse space, and the lack of one, gives the values of a plain mex") {
    // Masks on the value alone, masks with the heap's parity, values past a byte, and no mask at all.
    for (const char* code : {"0.16", "0.354", "0.127", "0.104", "0.205", "4.007", "0.777", "0.76", "0.007"}) {
        check_every_instruction_set(code, 9000);
    }
    check_every_instruction_set("4.0", 20'000, true);
}

TEST_CASE("a period is reported exactly when the Guy-Smith theorem proves it, and is the least") {
    std::mt19937_64 random(2);
    int proved = 0;
    for (int game = 0; game < 400; ++game) {
        const std::string code = random_octal_code(random, 4);
        const std::uint64_t count = 1 + random() % (game % 2 == 0 ? 40 : 1200);
        CAPTURE(code, count);
        const std::uint64_t digits = std::max<std::size_t>(code.find_last_not_of('0'), 1) - 1;
        const std::optional<Period> expected = guy_smith(plain_octal_values(code, count), digits);
        REQUIRE(GrundyValues(HeapGame::octal(code), count - 1, PeriodSearch::no_further).period() == expected);
        REQUIRE(octal_period(code, count) == expected);
        proved += expected ? 1 : 0;
    }
    CHECK(proved > 100);
}

// See OEIS A071435 for .45, A071464 for .127 and A071436 for .56.
TEST_CASE("published periods") {
    const auto [code, preperiod, length] = GENERATE(table<std::string, std::uint64_t, std::uint64_t>({
        {"0.77", 71, 12},
        {".137", 52, 34},
        {".07", 53, 34},
        {".45", 498, 20},
        {".156", 3479, 349},
        {".127", 46'578, 4},
        {".16", 105'351, 149'459},
        {".56", 326'640, 144},
    }));
    CAPTURE(code);
    CHECK(octal_period(code) == Period{preperiod, length});
}

#ifdef NDEBUG  // Too slow without the optimiser.
TEST_CASE("published periods that start after millions of heaps") {
    CHECK(octal_period(".376") == Period{2'268'248, 4});
    CHECK(octal_period(".354") == Period{10'061'916, 1180});
}
#endif

TEST_CASE("a period that the sparse space proves early holds as far as the theorem asks") {
    const GrundyValues values(HeapGame::octal(".56"));
    const std::uint64_t count = 2 * 326'640 + 2 * 144 + 2;
    REQUIRE(values.computed() < count);
    std::uint64_t steps = 0;
    CHECK((first_values(values, count) ==
           generated(grundy::read_octal_code(".56"), best_instruction_set(), count, steps)));
    CHECK(octal_period(".56", count));
    CHECK_FALSE(octal_period(".56", count - 1));
}

TEST_CASE("octal codes are read as people write them") {
    const auto shortest = [](std::string_view code) { return *HeapGame::octal(code).notation().octal; };
    CHECK(shortest(".770") == "0.77");
    CHECK(shortest(" 0\u00b7137 ") == "0.137");
    CHECK(shortest("4.") == "4.0");
    CHECK(shortest(".000") == "0.0");
    for (const char* code : {"", ".", "77", "0.78", "1.3", "0.7.7", "-.7", "44.1", "0,77"}) {
        CAPTURE(code);
        CHECK_THROWS_AS(HeapGame::octal(code), InputError);
    }
    CHECK_THROWS_AS(HeapGame::octal("." + std::string(10'001, '7')), LimitError);
}

}  // namespace
}  // namespace stones::test
