// A strategy as a table from position to take.
#include <fmt/format.h>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "render/collusion/answer.hpp"
#include "render/game/payoff_cells.hpp"
#include "render/game/words.hpp"
#include "render/narrator/narrator.hpp"

namespace stones::render {

void write_strategy_field(Json& json, const Narrator& game, const std::vector<Seat>& members,
                          const StrategySource& strategy, std::uint64_t most_rows) {
    json.key("strategy").begin_object().field("members", seat_numbers(members)).key("rows").begin_array();
    std::uint64_t rows = 0;
    const std::optional<Period> period = strategy([&](const Step& row) {
        if (++rows > most_rows) return;
        game.write_reply(json.begin_object(), row);
        json.end();
    });
    json.end().period_fields(period).end();
    if (rows > most_rows) json.mark_truncated("strategy");
}

void write_strategy_rows(Page& page, const Narrator& game, const StrategySource& strategy, Role role) {
    const std::vector<StrategyColumn> wanted = game.strategy_columns(page.is_csv());
    std::vector<Column> columns;
    columns.reserve(wanted.size());
    for (const StrategyColumn& column : wanted) columns.push_back(column.column);
    page.begin_table(columns, role);
    std::vector<Cell> cells;
    const std::optional<Period> period = strategy([&](const Step& row) {
        cells.clear();
        for (const StrategyColumn& column : wanted) cells.push_back(column.cell(row));
        page.row(cells);
    });
    page.end_table();
    if (period) page.note("Repeats", strategy_repeat_in_words(*period));
}

std::string strategy_repeat_in_words(Period period) {
    return fmt::format("play a pile of {} or more as you would a pile {} smaller (proved)",
                       grouped(Integer(for_gmp(period.preperiod + period.length))),
                       grouped(Integer(for_gmp(period.length))));
}

void write_strategy(Page& page, const Narrator& game, const std::vector<Seat>& members,
                    const StrategySource& strategy) {
    page.paragraph(game.rules_in_words());
    page.headline(fmt::format("How {} can force the most, whatever the others do.", names_of(game, members)));
    write_strategy_rows(page, game, strategy, Role::main);
}

}  // namespace stones::render
