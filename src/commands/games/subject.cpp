#include "commands/games/subject.hpp"

#include <algorithm>

#include <stones/grundy.hpp>

#include "base/fail.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/text_file.hpp"
#include "model/own_game.hpp"
#include "play/game_report.hpp"
#include "render/narrator/graph_narrator.hpp"
#include "render/play/grid_svg.hpp"
#include "rules/keys.hpp"
#include "rules/pile_game.hpp"
#include "rules/read_players.hpp"
#include "rules/traits.hpp"

namespace stones::commands {

namespace {

Players own_players(const Request& call) {
    const std::vector<std::string_view> allowed{"names", "ties", "team", "random"};
    for (const auto& [key, value] : call.settings) {
        const bool is_rule =
            std::ranges::count(rule_keys(), key, &RuleKey::name) > 0 && std::ranges::count(allowed, key) == 0;
        if (is_rule || key == "game" || key == "rules" || key == "to" || key == "plot")
            fail_on("--" + key, "--{} does not go with a game written in C++, which has its own rules; leave it out",
                    key);
    }
    return read_players(call.settings, checked_players(*call.own_game));
}

// A move is told by where it leads, or failing that by its place in the list.
render::GraphWords own_words(detail::NumberedGame& game) {
    const auto words_or = [&game](std::uint32_t node, std::string_view noun, std::size_t number) {
        const std::string words = game.describe(node);
        return words.empty() ? fmt::format("{} {}", noun, number) : words;
    };
    return {[=](std::uint32_t node) { return words_or(node, "position", node + 1); },
            [=, &game](std::uint32_t node) {
                std::vector<std::string> labels;
                for (const std::uint32_t next : game.moves(node))
                    labels.push_back(words_or(next, "move", labels.size() + 1));
                return labels;
            }};
}

}  // namespace

FlagGroup rule_flags() {
    FlagGroup group{"Rules", {}};
    for (const RuleKey& key : rule_keys()) {
        group.flags.push_back({"--" + std::string(key.name), std::string(key.value), std::string(key.help),
                               key.repeatable ? Arity::repeated : Arity::once});
    }
    group.flags.push_back({"--game", "NAME", "start from a built-in game; stones games lists them"});
    group.flags.push_back({"--rules", "FILE", "start from a TOML file whose keys are these flags' names"});
    return group;
}

const NamedGame& built_in_game(const std::string& name) {
    if (std::ranges::count(named_games(), name, &NamedGame::name) == 0 &&
        std::ranges::count(HeapGame::names(), name) > 0) {
        fail("in {0} a move may split a heap, so it has a command of its own: stones grundy --game {0}", name);
    }
    return named_game(name);
}

Flag grid_plot_flag() { return {"--plot", "FILE.svg", "also draw the result of each pile, folded at the period"}; }

void with_rule_settings(const Request& call, const std::function<void(const Settings&)>& use) {
    constexpr std::uint64_t largest_rule_file = 16 << 20;
    Settings settings;
    if (const auto name = call.get("--game")) settings = parse_rule_file(built_in_game(*name).rule_file, *name);
    RuleFile file;
    if (const auto path = call.get("--rules"))
        file = read_rule_file(read_text_file(*path, largest_rule_file, call.on_note()), *path);
    Settings typed;
    for (const RuleKey& key : rule_keys()) {
        for (const std::string_view value : repeated_setting(call.settings, key.name)) {
            if (key.repeatable || !typed.contains(key.name)) typed.emplace(key.name, value);
        }
    }
    try {
        use(overridden(overridden(std::move(settings), file.settings), typed));
    } catch (const Error& error) {
        const auto place = setting(file.places, error.setting());
        if (!place || typed.contains(error.setting())) throw;
        const std::string message = fmt::format("{}: {}", *place, error.what());
        if (error.code() == ErrorCode::input) throw InputError(message, error.setting());
        throw LimitError(message, error.setting(), error.code());
    }
}

void Subject::plot(const std::vector<Seat>& members) const {
    const std::unique_ptr<OutputFile> file = call.plot_file();
    if (!file) return;
    file->write(render::pile_grid_svg(*narrator.with_piles({}), pile_grid(game, members, from, to)));
    file->commit();
}

void with_subject(const Request& call, Scope scope, const std::function<void(const Subject&)>& use) {
    const Integer from = parse_whole(call.get("--from").value_or("1"), "--from");
    const auto last = call.get("--to");
    const auto to = last ? std::optional(parse_whole(*last, "--to")) : std::nullopt;
    if (to && *to < from)
        fail_on("--to", "--to {} is below the first pile, {}; raise it, or lower --from", quoted(*last), grouped(from));
    Meter meter(call.options);
    const auto ask = [&](const std::shared_ptr<const GameModel>& model, const render::Narrator& narrator) {
        SolvedGame game(model, meter);
        use({call, game, narrator, from, to});
    };
    if (call.own_game != nullptr) {
        const auto graph = explore(*call.own_game, own_players(call), meter);
        return ask(graph, render::GraphNarrator(graph, own_words(*call.own_game)));
    }
    with_rule_settings(call, [&](const Settings& settings) {
        const Rules rules(settings);
        if (scope == Scope::one_game) require_piles(rules);
        if (scope == Scope::every_pile && rules.piles().size() > 1)
            call.note("each row is a game with one pile, so the piles given in the rules are ignored");
        const auto model = std::make_shared<PileGame>(rules);
        const auto narrator = render::pile_narrator(model);
        ask(model, scope == Scope::one_game ? *narrator : *narrator->with_piles({}));
    });
}

}  // namespace stones::commands
