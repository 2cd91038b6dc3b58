#include "render/game/table_view.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "render/game/payoff_cells.hpp"
#include "render/game/verdict.hpp"
#include "render/game/words.hpp"
#include "render/narrator/narrator.hpp"
#include "render/sequence.hpp"

namespace stones::render {
namespace {

// Gives what the rows showed about ties.
TieResult write_rows(Page& page, const Narrator& game, const RowSource& rows, std::size_t pile_width,
                     PayoffColumns& payoffs) {
    const bool csv = page.is_csv();
    std::vector<Column> columns{{csv ? "pile" : game.size_noun(), Align::right, pile_width}};
    payoffs.add_columns(columns);
    columns.push_back({csv                               ? "best_takes"
                       : game.verb(Form::bare) == "take" ? "best takes"
                                                         : game.verb(Form::bare),
                       Align::left});
    columns.push_back({csv ? "determined" : "", Align::left});
    page.begin_table(columns);
    TieResult ties{true, std::nullopt};
    std::vector<Cell> cells;
    rows([&](const Row& row) {
        if (ties.determined != false && row.determined != true) ties.determined = row.determined;
        cells.clear();
        cells.push_back(number_cell(row.pile.fits_ulong_p() ? std::to_string(row.pile.get_ui()) : row.pile.get_str()));
        payoffs.add_cells(cells, row.payoff);
        cells.push_back(text_cell(csv ? ranges_text(row.best_takes, "..", " ", row.best_takes.size())
                                      : ranges_within(row.best_takes, "..", ", ", 40)));
        cells.push_back(csv ? truth_cell(row.determined)
                            : text_cell(row.determined == false ? "rests on ties" : "", Tone::faint));
        page.row(cells);
    });
    page.end_table();
    return ties;
}

std::string table_ties_in_words(const Narrator& game, const TieResult& ties) {
    if (ties.determined == false)
        return game.tie_rule() +
               "; in the rows that are marked, the result depends on how equally good moves are chosen";
    if (ties.determined == true && game.ties() != Ties::random) return "every row holds however ties are broken";
    if (ties.determined == true)
        return "in every row, all pure equilibria agree; random ties may still lead outside them";
    return ties_in_words(game, ties);
}

}  // namespace

void write_table_json(Sink& sink, const Narrator& game, const RowSource& rows) {
    Json json(sink);
    game.write_rules(json);
    json.key("rows").begin_array();
    bool cut = false;
    rows([&](const Row& row) {
        json.begin_object().field("pile", row.pile).field("payoff", row.payoff).key("best_takes").begin_array();
        std::size_t listed = 0;
        for (const TakeRange range : row.best_takes) {
            for (Take take = range.first; take <= range.last && listed++ < max_listed_moves; ++take) json.value(take);
        }
        cut |= listed > max_listed_moves;
        json.end().field("determined", row.determined).end();
    });
    json.end();
    if (cut) json.mark_truncated("best_takes");
    json.finish();
}

void write_table(Page& page, const Narrator& game, const RowSource& rows, const Integer& last_pile,
                 const Remark<Pattern>& pattern) {
    page.paragraph(game.rules_in_words());
    PayoffColumns payoffs(page, game);
    const TieResult ties = write_rows(page, game, rows, last_pile.get_str().size(), payoffs);
    page.note("Ties", table_ties_in_words(game, ties));
    if (pattern.content) {
        page.note("Pattern", pattern_in_words(game, *pattern.content));
    } else if (pattern.applies) {
        page.note("Pattern", "none was found quickly; to look further:", game.command_for("period"));
    }
    payoffs.note_rounding(page);
}

bool write_table_sequence(Sink& sink, Format format, const Narrator& game, const RowSource& rows, Seat seat,
                          bool losing) {
    SequenceWriter sequence(sink, format);
    const std::optional<Rational> least = game.bounds(seat).least;
    std::uint64_t losses = 0;
    bool determined = true;
    rows([&](const Row& row) {
        determined &= row.determined == true;
        if (!losing) {
            sequence.term(row.pile.get_str(), row.payoff[seat].get_str());
        } else if (row.payoff[seat] == least) {
            sequence.term(std::to_string(++losses), row.pile.get_str());
        }
    });
    sequence.finish();
    return determined;
}

void write_period_json(Sink& sink, const Narrator& game, const PeriodResult& result, const TieResult& ties) {
    Json json(sink);
    game.write_rules(json);
    json.period_fields(result.period).field("reason", result.period ? std::nullopt : std::optional(result.reason));
    json.field("determined", ties.determined).field("first_tie", ties.first_tie).finish();
}

void write_period(Page& page, const Narrator& game, const PeriodResult& result, const std::optional<Pattern>& pattern,
                  const RowSource& first_lap) {
    if (!page.has_prose()) {
        page.begin_table({{"period"}, {"preperiod"}, {"determined"}, {"first_tie"}, {"reason", Align::left}});
        page.row({number_cell(pattern ? std::to_string(pattern->period.length) : ""),
                  number_cell(pattern ? std::to_string(pattern->period.preperiod) : ""),
                  truth_cell(pattern ? pattern->ties.determined : std::nullopt),
                  number_cell(pattern && pattern->ties.first_tie ? std::to_string(*pattern->ties.first_tie) : ""),
                  text_cell(result.reason)});
        page.end_table();
        return;
    }
    page.paragraph(game.rules_in_words());
    if (!pattern) {
        page.headline("No period is proved: " + result.reason + ".");
        page.note("Look", "at the results themselves:", game.command_for("table", "--to 100"));
        return;
    }
    const Period period = pattern->period;
    const std::string premise = rests_on_ties(game, pattern->ties) ? game.tie_premise() + ", " : "";
    page.headline(fmt::format("{} result {}, for ever (proved): period {}, preperiod {}.", capitalised(premise + "the"),
                              period_in_words(game, period), period.length, period.preperiod));
    PayoffColumns payoffs(page, game);
    if (first_lap) write_rows(page, game, first_lap, 0, payoffs);
    if (const std::string opener = opener_pattern_in_words(game, *pattern); !opener.empty())
        page.note("Pattern", premise + opener);
    page.note("Ties", ties_in_words(game, pattern->ties));
    page.note("Proof",
              "each result follows from those within one move below it, and a run of results as long as the largest "
              "take came round again");
    payoffs.note_rounding(page);
}

}  // namespace stones::render
