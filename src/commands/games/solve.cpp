#include "engine/solve.hpp"

#include "commands/games/subject.hpp"
#include "insight/remarks.hpp"
#include "render/game/solution_view.hpp"

namespace stones::commands {
namespace {

void run_solve(const Subject& subject) {
    const GameResult result = solve(subject.game, subject.game.model().start());
    if (subject.call.format == Format::json)
        return render::write_solution_json(subject.call.output, subject.narrator, result);
    render::Page page = subject.call.page();
    render::write_solution(page, subject.narrator, result,
                           page.has_prose() ? remarks_on(subject.game, result) : Remarks());
}

}  // namespace

Command solve_command() {
    return {"solve",
            "who wins a take-away game, and how",
            {"stones --pile 15 --max-take 5 --players 3", "stones solve --count-to 21 --max-take 3 --payoff last-loses",
             "stones solve --pile 3,4,5 --takes any --players 3 --payoff podium",
             "stones solve --game fibonacci-nim --pile 17 --json"},
            {rule_flags()},
            [](const Request& call) { with_subject(call, Scope::one_game, run_solve); }};
}

}  // namespace stones::commands
