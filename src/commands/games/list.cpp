#include <span>

#include <stones/rules.hpp>

#include "commands/games/subject.hpp"
#include "rules/pile_game.hpp"

namespace stones::commands {
namespace {

void write_game_fields(render::Json& json, const NamedGame& game) {
    json.field("name", game.name).field("summary", game.summary).field("rule_file", game.rule_file);
    render::pile_narrator(std::make_shared<PileGame>(Rules(parse_rule_file(game.rule_file, game.name))))
        ->write_rules(json);
}

void run_games(const Request& call) {
    std::span<const NamedGame> games = named_games();
    const bool one = !call.operands.empty();
    if (one) games = {&built_in_game(call.operands.front()), 1};
    if (call.format == Format::json) {
        render::Json json(call.output);
        json.key("games").begin_array();
        for (const NamedGame& game : games) {
            write_game_fields(json.begin_object(), game);
            json.end();
        }
        json.end().finish();
        return;
    }
    if (one && call.format == Format::text) return call.output.write(games.front().rule_file);
    render::Page page = call.page();
    page.begin_table({{"name", render::Align::left}, {"summary", render::Align::left}});
    for (const NamedGame& game : games) {
        page.row({render::text_cell(std::string(game.name), render::Tone::strong),
                  render::text_cell(std::string(game.summary))});
    }
    page.end_table();
    page.note("Solve one", "stones --game NAME, with any flags to change it");
    page.note("Your own", "stones games NAME > my-game.toml, then stones --rules my-game.toml");
    page.note("More", "stones grundy has Kayles and other games that split a heap");
}

}  // namespace

Command games_command() {
    return {"games",
            "list the built-in games, or print one as a rule file",
            {"stones games", "stones games party-21 > my-game.toml"},
            {},
            run_games,
            "[NAME]"};
}

}  // namespace stones::commands
