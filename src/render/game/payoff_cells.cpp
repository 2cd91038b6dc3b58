#include "render/game/payoff_cells.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "render/game/words.hpp"

namespace stones::render {
namespace {

constexpr int most_seat_columns = 8;

// A long table spends most of its time here, and GMP is slow to print a small whole number.
Cell data_cell(const Rational& amount, bool rounds) {
    if (rounds) return number_cell(rounded_digits(amount));
    const bool is_small = amount.get_den() == 1 && amount.get_num().fits_slong_p();
    return number_cell(is_small ? std::to_string(amount.get_num().get_si()) : amount.get_str());
}

Cell rounded_cell(const Rational& amount) {
    return {signed_text(amount), !is_rounded(amount), amount > 0 ? Tone::good : amount < 0 ? Tone::bad : Tone::plain};
}

void write_steps(Json& json, const Narrator& game, const std::vector<Step>& steps) {
    json.begin_array();
    for (const Step& step : steps) {
        game.write_step(json.begin_object(), step);
        json.end();
    }
    json.end();
}

}  // namespace

PayoffColumns::PayoffColumns(const Page& page, const Narrator& game)
    : game_(game),
      exact_(page.is_csv()),
      merged_(page.format() == Format::text && game.players() > most_seat_columns) {}

void PayoffColumns::add_columns(std::vector<Column>& columns) const {
    if (merged_) return columns.push_back({"payoffs", Align::left});
    for (const std::string& name : game_.names()) columns.push_back({name});
}

void PayoffColumns::add_cells(std::vector<Cell>& cells, const Payoffs& payoffs) {
    if (payoffs.empty())
        return cells.resize(cells.size() + (merged_ ? 1 : game_.players()), text_cell(exact_ ? "" : "?"));
    rounded_ |= !exact_ && std::ranges::any_of(payoffs, is_rounded);
    if (!merged_) {
        for (const Rational& payoff : payoffs)
            cells.push_back(exact_ ? data_cell(payoff, !game_.traits().is_exact) : rounded_cell(payoff));
        return;
    }
    std::vector<std::string> paid;
    for (Seat seat = 0; seat < game_.players(); ++seat) {
        if (payoffs[seat] != 0) paid.push_back(game_.names()[seat] + " " + signed_text(payoffs[seat]));
    }
    cells.push_back(text_cell(paid.empty() ? "0 for all" : join(paid, ", ")));
}

Rational PayoffColumns::noted(const Rational& amount) {
    rounded_ |= is_rounded(amount);
    return amount;
}

void PayoffColumns::note_rounding(Page& page) const { render::note_rounding(page, rounded_); }

void note_rounding(Page& page, bool has_long_fraction) {
    if (page.rounds())
        return page.note("Rounded",
                         "these numbers were found in floating point; --json gives more digits, and --exact fractions");
    if (has_long_fraction) page.note("Rounded", "~ marks a rounded number; --json gives the exact fractions");
}

Cell amount_cell(const Page& page, const Rational& amount) {
    return page.is_csv() ? data_cell(amount, page.rounds()) : rounded_cell(amount);
}

Cell truth_cell(std::optional<bool> truth) { return text_cell(!truth ? "" : *truth ? "true" : "false"); }

void write_line(Json& json, const Narrator& game, const std::string& name, const Play& line) {
    write_steps(json.key(name), game, line.steps);
    json.field(name + "_length", line.length);
    if (line.repeats) return void(json.field(name + "_repeats", true));
    if (line.length && *line.length == line.steps.size()) return;
    write_steps(json.key(name + "_end"), game, line.last_steps);
    json.mark_truncated(name);
}

}  // namespace stones::render
