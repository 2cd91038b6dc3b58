// Payoff vectors and moves, in tables and in JSON.
#pragma once

#include "render/narrator/narrator.hpp"

#include "render/json.hpp"
#include "render/page.hpp"

namespace stones::render {

/// A column for each seat; in text for many players, one column that names those who are paid.
class PayoffColumns {
public:
    /// The narrator must outlive this.
    PayoffColumns(const Page& page, const Narrator& game);

    void add_columns(std::vector<Column>& columns) const;
    void add_cells(std::vector<Cell>& cells, const Payoffs& payoffs);

    /// Gives back an amount that is shown elsewhere on the page, so that note_rounding() covers it.
    Rational noted(const Rational& amount);

    /// Says so, if any cell was rounded.
    void note_rounding(Page& page) const;

private:
    const Narrator& game_;
    bool exact_;
    bool merged_;
    bool rounded_ = false;
};

/// Exact and plain in CSV. Elsewhere signed, coloured, and rounded when long.
Cell amount_cell(const Page& page, const Rational& amount);

/// "true", "false", or empty for not known.
Cell truth_cell(std::optional<bool> truth);

/// The fields `NAME`, `NAME_length` and `NAME_end`.
void write_line(Json& json, const Narrator& game, const std::string& name, const Play& line);

void note_rounding(Page& page, bool has_long_fraction);

}  // namespace stones::render
