#include <array>

#include "base/fail.hpp"
#include "base/numbers.hpp"
#include "base/seats.hpp"
#include "base/text.hpp"
#include "commands/chance/question.hpp"

namespace stones::commands {
namespace {

// Past the end of the alphabet, seats go by their numbers.
constexpr std::uint64_t most_default_names = 26;

void read_chances(const Request& call, Bill& bill) {
    constexpr std::array flags{"--left", "--right", "--stop"};
    std::array<std::optional<Rational>, flags.size()> chances;
    std::vector<std::string> given;
    Rational rest = 1;
    for (std::size_t i = 0; i < flags.size(); ++i) {
        const auto text = call.get(flags[i]);
        if (!text) continue;
        chances[i] = parse_probability(*text, flags[i]);
        rest -= *chances[i];
        given.push_back(fmt::format("{} {}", flags[i], quoted(*text)));
    }
    const std::size_t open = flags.size() - given.size();
    if (rest < 0 || (open == 0 && rest != 0)) {
        fail("{} sum to {} than 1; the three must sum to just 1, and any left out share what remains",
             join_words(given), rest < 0 ? "more" : "less");
    }
    if (!chances[2] && rest == 0)
        fail("{} leave{} nothing for --stop, so the game would never end; give less", join_words(given),
             given.size() == 1 ? "s" : "");
    if (open > 0) rest /= open;
    bill.left = chances[0].value_or(rest);
    bill.right = chances[1].value_or(rest);
}

std::vector<std::string> seat_names(const Request& call, std::uint64_t players) {
    const auto text = call.get("--names");
    if (!text)
        return players <= most_default_names ? default_names(static_cast<int>(players)) : std::vector<std::string>();
    if (players > text->size())
        fail_on("--names", "--names {} has too few for {}; give one for each", quoted(*text),
                counted(players, "player"));
    return parse_names(*text, static_cast<int>(players));
}

void run_bill(const Request& call) {
    const Options& options = call.options;
    Bill bill;
    if (const auto text = call.get("--players")) {
        bill.players = at_most(parse_whole(*text, "--players"), std::numeric_limits<std::uint64_t>::max());
        if (bill.players == 0) fail_on("--players", "--players: {} is too small; give 1 or more", quoted(*text));
    } else if (const auto names = call.get("--names")) {
        bill.players = split(*names, ',').size();
    } else {
        fail("bill needs --players, as in: stones bill --players 5");
    }
    const std::vector<std::string> names = seat_names(call, bill.players);
    if (const auto text = call.get("--start")) {
        bill.start =
            names.empty() ? parse_count(*text, "--start", 1, bill.players) - 1 : parse_seat(*text, names, "--start");
    }
    read_chances(call, bill);

    std::optional<BillAnswer> answer;
    ChanceQuestion(call).answer({
        .solve = [&](Arithmetic arithmetic) { answer = solve_bill(bill, arithmetic, options); },
        .lengths = [&](const LengthPlan& plan, const Options& allowed) { return bill_lengths(bill, plan, allowed); },
        .simulate = [&](const SimulationPlan& plan) { return simulate_bill(bill, plan, options); },
        .explain =
            [&] {
                if (bill.players > max_explained_states)
                    fail_on<LimitError>("--explain",
                                        "--explain shows up to {} seats; give fewer --players, or leave it out",
                                        max_explained_states);
                return explain_chain(bill_chain(bill, options), std::nullopt, options);
            },
        .report = [&](const auto& extras) { return render::bill_report(bill, names, if_solved(answer), extras); },
    });
}

}  // namespace

Command bill_command() {
    return {.name = "bill",
            .summary = "who keeps a bill that is passed at random round a table",
            .examples = {"stones bill --players 5", "stones bill --players 3 --stop 1/6 --right 1/2 --explain",
                         "stones bill --players 5 --simulate 1e6 --plot bill.svg"},
            .groups = {{"The game",
                        {{"--players", "N", "how many seats the ring has"},
                         {"--start", "SEAT", "where the bill starts (default 1)"},
                         {"--left", "P", "the chance that it moves to the seat before"},
                         {"--right", "P", "the chance that it moves to the seat after"},
                         {"--stop", "P", "the chance that its holder keeps it; those not given share what is left"},
                         {"--names", "NAME,...", "the players' names (default Alice, Bob, Cindy, ...)"}}},
                       chance_flags()},
            .run = run_bill,
            .formats = chance_formats};
}

}  // namespace stones::commands
