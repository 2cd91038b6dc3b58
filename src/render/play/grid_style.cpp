#include "render/play/grid_style.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "base/text.hpp"
#include "render/game/words.hpp"
#include "render/narrator/narrator.hpp"
#include "render/play/game_words.hpp"

namespace stones::render {
namespace {

bool shows_averages(const Narrator& game, const PileGrid& grid) {
    return !grid.forced && (game.preferences().has_chance() || game.traits().has_chance);
}

bool is_rounded_in_cell(const Rational& amount) { return signed_text(amount).size() > 5; }

std::string cycle_in_words(const Narrator& game, const PileGrid& grid) {
    if (!grid.beside.empty()) {
        return fmt::format("The last pile varies, while the other{} at {}.",
                           grid.beside.size() == 1 ? " stays" : "s stay", sizes_in_words(grid.beside));
    }
    if (!grid.period) return "No period is proved, so a pattern here need not go on.";
    const std::string repeats =
        fmt::format("{} result {} (proved)", grid.rests_on_ties ? capitalised(game.tie_premise()) + ", the" : "The",
                    period_in_words(game, *grid.period));
    const Folding folding = folding_of(grid);
    if (!folding.at_period) return repeats + "; a whole lap does not fit here.";
    if (grid.period->length == 1 || game.traits().has_payments) return repeats + ".";
    const std::size_t laps = folding.columns / grid.period->length;
    // A long row may wrap.
    const std::string_view row = folding.columns > most_narrow_columns ? "band" : "row";
    return fmt::format("{}, so each {}{} is {} of the cycle.", repeats, row,
                       folding.lead_in > 0 ? " below the line" : "", laps == 1 ? "one lap" : counted(laps, "lap"));
}

std::string grid_result(const Narrator& game, const PileGrid& grid, const Rational& amount) {
    const std::string who = names_of(game, grid.seats);
    const bool several = grid.seats.size() > 1;
    if (shows_averages(game, grid)) return fmt::format("{} expect{} {}", who, several ? "" : "s", signed_text(amount));
    if (several) return fmt::format("{} get {}", who, signed_text(amount));
    return who + " " + game.result_words(amount).singular;
}

}  // namespace

Bounds shade_range(const Narrator& game, const PileGrid& grid) {
    if (!game.traits().has_payments) return game.bounds(grid.seats);
    const auto [least, most] = std::ranges::minmax_element(grid.cells, {}, &GridCell::amount);
    return {least->amount, most->amount};
}

int shade_within(const Bounds& range, const Rational& amount) {
    const auto& [least, most] = range;
    if (least == most) return best_shade / 2;
    if (amount == least || amount == most) return amount == most ? best_shade : 0;
    const double share = Rational((amount - *least) / (*most - *least)).get_d();
    return std::clamp(static_cast<int>(std::lround(share * best_shade)), 1, best_shade - 1);
}

std::string cell_amount(const Rational& amount) {
    std::string text = signed_text(amount);
    if (is_rounded_in_cell(amount)) {
        const double near = amount.get_d();
        text = std::abs(near) < 0.005 ? "~0"
               : std::abs(near) < 10  ? fmt::format("{:+.2f}", near)
                                      : fmt::format("{:+.2g}", near);
    }
    if (const auto minus = text.find('-'); minus < 2) text.replace(minus, 1, "\u2212");
    return text;
}

std::string cell_in_words(const Narrator& game, const PileGrid& grid, std::size_t index) {
    const GridCell& cell = grid.cells[index];
    return fmt::format("{} {}: {}{}", grid.beside.empty() ? capitalised(game.size_noun()) : "Last pile",
                       grouped(grid.first_pile + index), grid_result(game, grid, cell.amount),
                       cell.tied ? ", " + game.tie_premise() : "");
}

std::vector<LegendEntry> grid_legend(const Narrator& game, const PileGrid& grid) {
    std::set<Rational, std::greater<>> amounts;
    for (const GridCell& cell : grid.cells) amounts.insert(cell.amount);
    // Many different amounts are a scale, which its two ends explain.
    const bool is_scale = amounts.size() > best_shade + 1;
    if (is_scale) amounts = {*amounts.begin(), *amounts.rbegin()};
    std::vector<LegendEntry> legend;
    for (const Rational& amount : amounts) {
        std::string words = grid_result(game, grid, amount);
        if (!words.ends_with(amount_text(amount)) && !is_rounded(amount)) words += " (" + cell_amount(amount) + ")";
        if (is_scale) words += legend.empty() ? " at most" : " at least";
        legend.push_back({shade_within(shade_range(game, grid), amount), std::move(words)});
    }
    return legend;
}

std::string tie_legend(const Narrator& game, const PileGrid& grid) {
    if (std::ranges::none_of(grid.cells, &GridCell::tied)) return {};
    return fmt::format("depends on how equally good moves are chosen (here {})",
                       game.ties() == Ties::random ? "they are broken at random" : game.tie_rule());
}

std::string grid_title(const Narrator& game, const PileGrid& grid) {
    const std::string who = names_of(game, grid.seats);
    const std::string where = grid.beside.empty() ? "from each " + game.size_noun() : "at each size";
    if (grid.forced) return fmt::format("What {} can force {}, whatever the others do", who, where);
    return fmt::format("What {} {}{} {}{}", who, shows_averages(game, grid) ? "expect" : "get",
                       grid.seats.size() > 1 ? "" : "s", where,
                       game.preferences().has_random_seats() ? "" : " when everyone plays best");
}

std::string grid_caption(const Narrator& game, const PileGrid& grid) {
    const bool rounded = std::ranges::any_of(grid.cells, is_rounded_in_cell, &GridCell::amount);
    return cycle_in_words(game, grid) + (rounded ? " Decimals are rounded." : "");
}

}  // namespace stones::render
