// Runs a script within small limits. Half of the inputs are only what it hands over: the arguments of move or chance.
#include <cstdlib>

#include "base/text_file.hpp"
#include "engine/solve.hpp"
#include "rules/read_players.hpp"
#include "script/script_game.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace stones;
    try {
        std::string text = decode_text({reinterpret_cast<const char*>(data), size});
        if (text.starts_with("move") || text.starts_with("chance"))
            text = "function start() return 1 end function moves(s, seat) if s == 1 then " + text + "\nend end";
        Meter meter(Options{.max_memory = 4 << 20, .max_work = 300'000, .threads = 1});
        script::ScriptGame script({"fuzz.lua", text}, meter, [](std::string_view /*line*/) {});
        script.add_start(script.declared().piles, 0);
        const std::shared_ptr<GameGraph> graph = script.explore(read_players({}, script.declared().players), {});
        if (size % 2 == 1) graph->use_floating_point();
        SolvedGame game(graph, meter);
        for (const Step& step : solve(game, {}).line.steps) {
            if (script.labels(step.before.node).size() < step.move.take) std::abort();
            script.describe(step.before.node);
        }
    } catch (const Error& error) {
        if (std::string_view(error.what()).find('\x1b') != std::string_view::npos) std::abort();
    }
    return 0;
}
