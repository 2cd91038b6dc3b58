// One coalition on one pile after another.
#include <fmt/format.h>

#include <utility>

#include "base/text.hpp"
#include "render/collusion/answer.hpp"
#include "render/collusion/phrases.hpp"
#include "render/game/payoff_cells.hpp"
#include "render/game/words.hpp"
#include "render/narrator/narrator.hpp"

namespace stones::render {
namespace {

std::string across_piles_verdict(const Narrator& game, const AcrossPiles& answer) {
    const std::string who = names_of(game, answer.members);
    if (!answer.levels) return fmt::format("What {} can force at each pile, whatever the others do.", who);
    const Rational best = answer.levels->values().back();
    return fmt::format("{} can {} {}.", who, forcing_words(game, answer.members, best),
                       reach_in_words(game, answer.levels->at(best)));
}

}  // namespace

void write_across_piles_json(Sink& sink, const Narrator& game, const AcrossPiles& answer) {
    Json json(sink);
    game.write_rules(json);
    json.field("members", seat_numbers(answer.members)).period_fields(answer.period.period);
    if (game.traits().has_payments) json.field("saltus", answer.saltus);
    json.field("reason", answer.period.period ? std::nullopt : std::optional(answer.period.reason))
        .key("rows")
        .begin_array();

    answer.rows([&](const CoalitionRow& row, const Rational& held_to) {
        json.begin_object().field("pile", row.pile).field("guaranteed", row.guaranteed).field("selfish", row.selfish);
        if (answer.against) json.field("held_to", held_to);
        json.field("determined", row.determined).end();
    });
    json.end().finish();
}

void write_across_piles(Page& page, const Narrator& game, const AcrossPiles& answer) {
    page.paragraph(game.rules_in_words());
    page.headline(across_piles_verdict(game, answer));
    const bool csv = page.is_csv();
    std::vector<Column> columns{{"pile", Align::right, answer.last_pile.get_str().size()},
                                {csv ? "guaranteed" : "can force"},
                                {"selfish"},
                                {"gain"}};
    if (answer.against) columns.push_back({csv ? "held_to" : game.names()[*answer.against] + " is held to"});
    columns.push_back({csv ? "determined" : "", Align::left});
    page.begin_table(columns);

    std::optional<bool> determined = true;
    answer.rows([&](const CoalitionRow& row, const Rational& held_to) {
        if (determined != false && row.determined != true) determined = row.determined;
        std::vector<Cell> cells{number_cell(row.pile.get_str()), amount_cell(page, row.guaranteed),
                                amount_cell(page, row.selfish), amount_cell(page, row.guaranteed - row.selfish)};
        if (answer.against) cells.push_back(amount_cell(page, held_to));
        cells.push_back(csv ? truth_cell(row.determined)
                            : text_cell(row.determined == false ? "selfish rests on ties" : "", Tone::faint));
        page.row(cells);
    });
    page.end_table();
    page.note("Pattern", answer.period.period
                             ? fmt::format("what can be forced {} (proved)",
                                           period_in_words(game, *answer.period.period,
                                                           answer.saltus ? signed_text(*answer.saltus) : ""))
                             : "no period is proved: " + answer.period.reason);
    note_propp(page, game, answer.propp);
    note_selfish_ties(page, game, determined);
}

}  // namespace stones::render
