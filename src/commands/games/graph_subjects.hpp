// Games that are graphs: scripts, and those written in C++.
#pragma once

#include "base/embedded.hpp"
#include "commands/games/subject.hpp"
#include "render/narrator/graph_narrator.hpp"
#include "script/script_game.hpp"

namespace stones::commands {

/// For a game with chance that was refused in exact arithmetic: throws the same with that cure, if it is one.
void offer_float(const LimitError& error);

struct BuiltInScript {
    std::string_view name;
    std::string_view summary;
    std::string_view text;
};

const std::vector<BuiltInScript>& built_in_scripts();
/// Null if there is none of that name.
const BuiltInScript* built_in_script(std::string_view name);

/// Whether --rules or --game names one.
bool is_about_script(const Request& call);

/// The script of a request, run with its settings.
class AskedScript {
public:
    AskedScript(const Request& call, Meter& meter);

    script::ScriptGame& game() { return game_; }
    [[nodiscard]] const Players& players() const { return players_; }
    /// They last as long as this does.
    render::GraphWords words(bool has_start);

private:
    const Request& call_;
    script::ScriptGame game_;
    Players players_;
};

using UseGame = std::function<void(SolvedGame&, const render::Narrator&)>;

/// With `rows`, the graph has a start for each row of a table in place of the game's own.
void with_script(const Request& call, const std::optional<RowRange>& rows, const UseGame& use);
void with_own_game(const Request& call, const UseGame& use);

}  // namespace stones::commands
