#include "render/sweep/game_rows.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sweep/plan.hpp"

namespace stones::render {
namespace {

std::string count_or(const std::optional<std::uint64_t>& count, std::string_view otherwise) {
    return count ? std::to_string(*count) : std::string(otherwise);
}

std::string onset_text(const Onset& onset, std::string_view unknown) {
    return count_or(onset.pile, onset.proved ? "never" : unknown);
}

std::string period_part(const std::optional<Period>& period, std::uint64_t Period::* part, std::string_view unknown) {
    return period ? std::to_string((*period).*part) : std::string(unknown);
}

// Rounded in exact arithmetic, since a payoff may be beyond a double. A half goes away from zero.
std::string rounded_mean(const Rational& mean, std::size_t places) {
    Integer scale;
    mpz_ui_pow_ui(scale.get_mpz_t(), 10, places);
    const Integer units(abs(mean) * scale + Rational(1, 2));
    std::string digits = units.get_str();
    digits.insert(0, places + 1 - std::min(places + 1, digits.size()), '0');
    digits.insert(digits.size() - places, ".");
    return mean < 0 && units != 0 ? "-" + digits : digits;
}

Rational gap_between_seats(const Payoffs& means) {
    const auto [least, most] = std::ranges::minmax_element(means);
    return *most - *least;
}

// Where there is one game, the table has room to say it in words.
bool names_seats(const Sweep& sweep) { return sweep.plan().whole_size == 1; }

Cell standing_of(const Sweep& sweep, const Payoffs& means, Seat seat) {
    const auto [least, most] = std::ranges::minmax_element(means);
    const std::string& name = sweep.last_game().names()[seat];
    if (*least == *most) return text_cell(name + " does as well as any");
    if (means[seat] == *most) return text_cell(name + " does best", Tone::good);
    return means[seat] == *least ? text_cell(name + " does worst", Tone::bad) : text_cell(name);
}

std::vector<Column> game_csv_columns(const Sweep& sweep) {
    std::vector<Column> columns{{"number"}, {"payoff"},    {"players"},   {"max_take"},
                                {"period"}, {"preperiod"}, {"first_tie"}, {"opener_beaten"}};
    if (!weighs_piles(sweep)) return columns;
    columns.insert(columns.end(), {{"tied_piles"}, {"best_gap"}, {"random_gap"}});
    for (const std::string_view play : {"best", "random"}) {
        for (int seat = 1; seat <= sweep.last_game().players(); ++seat)
            columns.push_back({fmt::format("{}_{}", play, seat)});
    }
    return columns;
}

void write_onset(Json& json, const Onset& onset) {
    if (onset.proved && !onset.pile) {
        json.value("never");
    } else {
        json.value(onset.pile);
    }
}

}  // namespace

std::vector<Column> game_columns(const Sweep& sweep, bool csv) {
    if (csv) return game_csv_columns(sweep);
    std::vector<Column> columns;
    if (sweep.plan().payoffs.size() > 1) columns.push_back({"payoff", Align::left, 10});
    columns.push_back({"players"});
    if (!sweep.plan().max_takes.empty()) {
        columns.push_back({"max", Align::right, std::to_string(sweep.plan().max_takes.back()).size()});
    }
    columns.push_back({"period"});
    if (weighs_piles(sweep)) {
        const auto mean = [](const char* title) { return Column{title, Align::right, 6}; };
        columns.insert(columns.end(), {{"ties"}, mean("gap"), {"seat"}, mean("best"), mean("random")});
        if (names_seats(sweep)) columns.push_back({"with best play", Align::left});
    } else {
        columns.insert(columns.end(), {{"preperiod"}, {"first tie"}, {"always beaten from"}});
    }
    return columns;
}

std::vector<Cell> game_csv_cells(const Sweep& sweep, const GameRow& game) {
    std::vector<Cell> cells{number_cell(std::to_string(game.number)),
                            text_cell(game.payoff),
                            number_cell(std::to_string(game.players)),
                            number_cell(count_or(game.max_take, "")),
                            number_cell(period_part(game.period, &Period::length, "")),
                            number_cell(period_part(game.period, &Period::preperiod, "")),
                            number_cell(onset_text(game.first_tie, "")),
                            number_cell(onset_text(game.opener_beaten, ""))};
    if (!game.fairness) return cells;
    cells.push_back(number_cell(count_or(game.fairness->tied_piles, "")));
    const auto plays = {&game.fairness->best, &game.fairness->random};
    for (const Payoffs* means : plays) cells.push_back(number_cell(rounded_mean(gap_between_seats(*means), 6)));
    for (const Payoffs* means : plays) {
        for (const Rational& mean : *means) cells.push_back(number_cell(mean.get_str()));
        cells.resize(cells.size() + sweep.last_game().players() - means->size());
    }
    return cells;
}

void write_game(Page& page, const Sweep& sweep, const GameRow& game) {
    std::vector<Cell> cells;
    const auto add = [&](std::string text) { cells.push_back(number_cell(std::move(text))); };
    if (sweep.plan().payoffs.size() > 1) cells.push_back(text_cell(game.payoff));
    add(std::to_string(game.players));
    if (game.max_take) add(std::to_string(*game.max_take));
    add(period_part(game.period, &Period::length, "?"));
    if (!game.fairness) {
        add(period_part(game.period, &Period::preperiod, "?"));
        add(onset_text(game.first_tie, "?"));
        add(count_or(game.opener_beaten.pile, game.opener_beaten.proved ? "no such pile" : "?"));
        return page.row(cells);
    }
    add(count_or(game.fairness->tied_piles, "?"));
    add(rounded_mean(gap_between_seats(game.fairness->best), 3));
    const std::size_t game_cells = cells.size();
    for (Seat seat = 0; seat < game.players; ++seat) {
        add(std::to_string(seat + 1));
        add(rounded_mean(game.fairness->best[seat], 3));
        add(rounded_mean(game.fairness->random[seat], 3));
        if (names_seats(sweep)) cells.push_back(standing_of(sweep, game.fairness->best, seat));
        page.row(cells);
        cells.assign(game_cells, Cell());
    }
}

void write_game(Json& json, const GameRow& game) {
    json.begin_object().field("number", game.number);
    json.field("payoff", game.payoff.empty() ? std::nullopt : std::optional(game.payoff));
    json.field("players", game.players).field("max_take", game.max_take).period_fields(game.period);
    write_onset(json.key("first_tie"), game.first_tie);
    write_onset(json.key("opener_beaten"), game.opener_beaten);
    if (game.fairness) {
        json.field("tied_piles", game.fairness->tied_piles);
        json.field("best", game.fairness->best).field("random", game.fairness->random);
    }
    json.end();
}

}  // namespace stones::render
