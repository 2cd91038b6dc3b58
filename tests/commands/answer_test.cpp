// The library's answer(), and what one request may spend.
#include <stones/answer.hpp>

#include <algorithm>

#include "render/escape.hpp"
#include "support/program.hpp"
#include "support/test.hpp"

using namespace stones;

namespace {

std::string answered(std::string_view command, const Settings& settings, Format format, const Options& options = {}) {
    StringSink sink;
    answer(command, settings, format, sink, options);
    return sink.text;
}

std::pair<ErrorCode, std::string> error_of(std::string_view command, const Settings& settings) {
    try {
        answered(command, settings, Format::text);
    } catch (const Error& error) {
        return {error.code(), error.setting()};
    }
    return {};
}

}  // namespace

TEST_CASE("answer() says what the program says") {
    const Settings game{{"game", "bottom-dollar"}};
    for (const std::string command : {"solve", "table", "period", "collude"}) {
        CHECK(answered(command, game, Format::text) == test::stones(command + " --game bottom-dollar").out);
        CHECK(answered(command, game, Format::csv) == test::stones(command + " --game bottom-dollar --format csv").out);
    }
    CHECK(answered("report", game, Format::html) == test::stones("report --game bottom-dollar").out);
    CHECK(answered("bill", {{"players", "5"}, {"float", ""}}, Format::json) ==
          test::stones("bill --players 5 --float --json").out);
    CHECK(answered("games", {{"name", "21"}}, Format::text) == test::stones("games 21").out);
    CHECK_THAT(answered("play", game, Format::text), Contains("left unfinished"));
}

TEST_CASE("an error has a code, and the setting that it is about") {
    const auto is = [](ErrorCode code, const std::string& setting) { return std::pair(code, setting); };
    CHECK(error_of("solve", {{"pile", "x"}, {"takes", "1"}}) == is(ErrorCode::input, "pile"));
    CHECK(error_of("solve", {{"pile", "9"}, {"takes", "1.."}}) == is(ErrorCode::input, "takes"));
    CHECK(error_of("solve", {{"game", "21"}, {"ties", "x"}}) == is(ErrorCode::input, "ties"));
    CHECK(error_of("solve", {{"game", "21"}, {"piles", "3"}}) == is(ErrorCode::input, "piles"));
    CHECK(error_of("solve", {{"pile", "1e6"}, {"takes", "squares"}, {"max-memory", "1M"}}) ==
          is(ErrorCode::memory_limit, "max-memory"));
    CHECK(error_of("solve", {{"pile", "1e6"}, {"takes", "squares"}, {"max-work", "1e6"}}) ==
          is(ErrorCode::work_limit, "max-work"));
    CHECK(error_of("sweep", {{"sets-up-to", "99"}}) == is(ErrorCode::fixed_limit, "sets-up-to"));
    CHECK(error_of("chain", {{"file", "/no/such/file"}}).first == ErrorCode::io);
}

TEST_CASE("no valuation of a game is worked out twice in one request") {
    const Settings game{{"pile", "300"}, {"takes", "squares"}, {"players", "3"}, {"payoff", "last-wins"}};
    const std::vector<std::tuple<std::string, Settings, Format>> requests{
        {"solve", {}, Format::text},
        {"collude", {}, Format::text},
        {"collude", {{"against", "1"}}, Format::text},
        {"collude", {{"against", "2"}}, Format::json},
        {"collude", {{"coalition", "1,3"}, {"strategy", ""}}, Format::json}};
    for (const auto& [command, question, format] : requests) {
        std::vector<std::string> passes;
        const auto on_method = [&](std::string_view sentence) {
            if (sentence.starts_with("working out")) passes.emplace_back(sentence);
        };
        answered(command, overridden(game, question), format, {.on_method = on_method});
        INFO(command << ": " << Catch::Detail::stringify(passes));
        CHECK(passes.size() > 1);
        std::ranges::sort(passes);
        CHECK(std::ranges::adjacent_find(passes) == passes.end());
    }
}

TEST_CASE("--max-work bounds a request, and not each of its passes") {
    // One pass over three seats takes about 3e6 steps.
    const std::string game = " --pile 40,40,20 --max-take 4 --seat-takes 1=1..3 --players 3 --max-work 5e6";
    CHECK(test::stones("solve" + game).status == 0);
    CHECK(test::stones("collude --coalition 2,3" + game).status == 3);
}

TEST_CASE("a table that is idle makes room for the next") {
    const test::Run run =
        test::stones("collude --takes squares --pile 2e5 --players 3 --coalition 2,3 --max-memory 8M --json");
    CHECK(run.status == 0);
    CHECK_THAT(run.out, Contains(R"("guaranteed": "1")"));
}

TEST_CASE("text is as wide as a terminal shows it") {
    CHECK(render::display_width("e\u0301") == 1);
    CHECK(render::display_width("\uff21\u4e2d") == 4);
    CHECK(render::display_width("\u0e01\u0e34") == 1);
    CHECK(render::display_width("\U0001d538") == 1);
    CHECK(render::display_width("\u2705") == 2);
}
