#include <algorithm>

#include <stones/rules.hpp>

#include "base/embedded.hpp"
#include "base/fail.hpp"
#include "base/text.hpp"

namespace stones {

std::span<const EmbeddedFile> game_files();

const std::vector<NamedGame>& named_games() {
    static const std::vector<NamedGame> games = [] {
        std::vector<NamedGame> list;
        for (const auto& [name, text] : game_files()) {
            // The first line of each file is a comment that sums the game up.
            list.push_back({name.substr(0, name.rfind('.')), trim(text.substr(1, text.find('\n'))), text});
        }
        return list;
    }();
    return games;
}

const NamedGame& named_game(std::string_view name) {
    const auto found = std::ranges::find(named_games(), name, &NamedGame::name);
    if (found != named_games().end()) return *found;
    std::vector<std::string> names;
    for (const NamedGame& game : named_games()) names.emplace_back(game.name);
    const std::string guess = nearest(name, names);
    fail_on("--game", "--game: there is no built-in game {}; {}stones games lists them", quoted(name),
            is_near(name, guess) ? "did you mean " + guess + "? " : "");
}

}  // namespace stones
