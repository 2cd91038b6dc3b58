#include <fmt/format.h>

#include "base/text.hpp"
#include "render/chance/wording.hpp"

namespace stones::render {

ChanceReport bill_report(const Bill& bill, std::span<const std::string> names, const BillAnswer* answer,
                         const ChanceExtras& extras) {
    const Namer name = [names](std::size_t seat) {
        return names.empty() ? fmt::format("seat {}", seat + 1) : names[seat];
    };
    Breakdown seats{.field = "win",
                    .title = "Who keeps the bill",
                    .item = "seat",
                    .measure = {},
                    .size = bill.players,
                    .label = name,
                    .is_ring = true};
    ChanceReport report{.extras = extras, .step = "turn", .state_name = name, .ending_name = name};
    if (answer != nullptr) {
        const Leaders leaders = leaders_of(with_endings(seats, &answer->win, extras));
        report.exact = answer->exact;
        report.headline = leaders.is_sure ? fmt::format("The bill always ends with {}.", leaders.names)
                                          : fmt::format("The bill is likeliest to end with {}: chance {}.",
                                                        leaders.names, leaders.chance);
        report.headline += fmt::format(" A game lasts {} on average.", amount_text(answer->turns, "turn"));
    }
    report.rules = fmt::format(
        "{} in a ring, and the bill starts with {}. Each turn it moves left with chance {}, moves right with {}, and "
        "is kept with {}.",
        counted(bill.players, "player"), name(bill.start), brief_text(bill.left), brief_text(bill.right),
        brief_text(bill.stop()));
    report.write_rules = [&bill, names](Json& json) {
        json.key("rules").begin_object().field("players", bill.players).field("start", bill.start + 1);
        json.field("names", names.empty() ? std::nullopt : std::optional(std::vector(names.begin(), names.end())));
        json.field("left", bill.left).field("right", bill.right).field("stop", bill.stop()).end();
    };
    report.ring = {bill.start, bill.left, bill.right, bill.stop()};
    if (names.empty()) seats.label = [](std::size_t seat) { return std::to_string(seat + 1); };
    report.breakdowns.push_back(with_endings(seats, part_of(answer, &BillAnswer::win), extras));
    seats.title = "Turns that begin at each seat, on average";
    report.breakdowns.push_back(with_visits(seats, part_of(answer, &BillAnswer::visits), extras));
    report.figures = {figure_of("turns", "mean turns", part_of(answer, &BillAnswer::turns), extras, &Simulation::steps),
                      figure_of("turns_variance", "variance", part_of(answer, &BillAnswer::turns_variance), extras,
                                &Simulation::steps_variance)};
    return report;
}

}  // namespace stones::render
