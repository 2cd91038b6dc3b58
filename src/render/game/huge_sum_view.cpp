#include "render/game/huge_sum_view.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "render/game/payoff_cells.hpp"
#include "render/json.hpp"

namespace stones::render {

void write_huge_sum(Sink& sink, Page& page, const Narrator& game, const GrundySum& sum, const Payoffs& payoff) {
    if (page.format() == Format::json) {
        Json json(sink);
        game.write_rules(json);
        json.field("payoff", payoff).key("best_moves").begin_array();
        for (const HeapMove& move : sum.winning_moves)
            json.begin_object().field("pile_index", move.pile_index + 1).field("take", move.take).end();
        // A loser's moves are all equally good.
        for (std::size_t pile = 0, listed = 0; sum.nim_sum == 0 && pile < sum.piles.size(); ++pile) {
            for (std::size_t take = 1; take <= sum.piles[pile] && listed < max_listed_moves; ++take, ++listed)
                json.begin_object().field("pile_index", pile + 1).field("take", take).end();
            json.mark_truncated("best_moves");
        }
        json.end().field("determined", true).field("outcomes", std::vector{payoff}).field("nim_sum", sum.nim_sum);
        for (const char* field : {"moves", "line"}) json.key(field).begin_array().end().mark_truncated(field);
        return json.key("line_length").null().finish();
    }
    page.paragraph(game.rules_in_words());
    page.headline(fmt::format("{} {} {}.", game.names()[game.first()], game.result_words(payoff[game.first()]).singular,
                              sum.nim_sum == 0
                                  ? "with any opening move"
                                  : fmt::format("by taking {} from the pile of {}", grouped(sum.winning_moves[0].take),
                                                grouped(sum.piles[sum.winning_moves[0].pile_index]))));
    if (!sum.winning_moves.empty() || page.is_csv()) {
        PayoffColumns payoffs(page, game);
        std::vector<Column> columns{{page.is_csv() ? "pile_index" : "pile"}, {"take"}};
        payoffs.add_columns(columns);
        if (page.is_csv()) columns.insert(columns.end(), {{"best"}, {"determined"}});
        page.begin_table(columns);
        const auto write_row = [&](std::vector<Cell> cells) {
            payoffs.add_cells(cells, payoff);
            cells.resize(columns.size(), truth_cell(true));
            page.row(cells);
        };
        for (const HeapMove& move : sum.winning_moves)
            write_row({number_cell(std::to_string(move.pile_index + 1)), number_cell(move.take.get_str())});
        if (sum.winning_moves.empty()) write_row({{}, {}});
        page.end_table();
    }
    page.note("Nim-sum", fmt::format("{}; the player to move loses just when it is 0{}", grouped(sum.nim_sum),
                                     sum.nim_sum == 0 ? "" : ", and these are all the moves that make it 0"));
}

}  // namespace stones::render
