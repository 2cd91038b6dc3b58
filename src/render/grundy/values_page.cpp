// The values of single heaps for a person: a grid, or the period with its exceptions.
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>

#include "base/text.hpp"
#include "render/game/words.hpp"
#include "render/grundy/answer.hpp"

namespace stones::render {
namespace {

// What is shown when no heaps are asked for.
constexpr std::uint64_t heaps_previewed = 100;
constexpr std::uint64_t longest_cycle_shown = 200;
constexpr std::uint64_t heaps_measured = 10'000;
constexpr std::size_t most_exceptions_shown = 60;
constexpr std::size_t exceptions_per_row = 8;

// Rows as long as a short period put equal values in columns.
std::uint64_t grid_columns(const std::optional<Period>& period, std::size_t label_width, std::size_t value_width) {
    const std::uint64_t fitting = std::max<std::uint64_t>((75 - label_width) / (3 + value_width), 1);
    if (period && period->length > 2 && period->length <= std::min<std::uint64_t>(fitting, 12)) {
        return std::min<std::uint64_t>(fitting, 12) / period->length * period->length;
    }
    return fitting >= 10 ? 10 : fitting >= 5 ? 5 : std::min<std::uint64_t>(fitting, 2);
}

void write_grid(Page& page, const std::string& label, HeapRange heaps, const std::optional<Period>& period,
                const std::function<std::uint64_t(std::uint64_t)>& value_of) {
    // The columns of a long grid are fixed early, so measure the end too, where values tend to be largest.
    std::uint64_t largest = 0;
    for (std::uint64_t i = 0; i <= std::min(heaps.last - heaps.first, heaps_measured); ++i) {
        largest = std::max({largest, value_of(heaps.first + i), value_of(heaps.last - i)});
    }
    const std::size_t label_width = std::max(label.size(), grouped(heaps.last).size());
    const std::size_t value_width = std::to_string(largest).size();
    const std::uint64_t width = std::min(grid_columns(period, label_width, std::max<std::size_t>(value_width, 2)),
                                         heaps.last - heaps.first + 1);
    std::vector<Column> columns{{label, Align::right, label_width}};
    for (std::uint64_t i = 0; i < width; ++i) columns.push_back({fmt::format("+{}", i), Align::right, value_width});
    page.begin_table(std::move(columns));
    for (std::uint64_t first = heaps.first; first <= heaps.last; first += width) {
        std::vector<Cell> cells{number_cell(grouped(first), Tone::faint)};
        for (std::uint64_t heap = first; heap < first + width; ++heap) {
            const std::string value = heap <= heaps.last ? std::to_string(value_of(heap)) : "";
            cells.push_back(number_cell(value, value == "0" ? Tone::bad : Tone::plain));
        }
        page.row(cells);
    }
    page.end_table();
}

void write_exceptions(Page& page, const GrundyValues& values) {
    const PeriodExceptions exceptions = values.exceptions(most_exceptions_shown);
    if (exceptions.count == 0) return;
    const std::uint64_t last = values.period()->preperiod - 1;
    if (exceptions.count > exceptions.first.size()) {
        page.paragraph(
            fmt::format("There are {} exceptions. The last is heap {}, of value {}; --to {} lists every "
                        "heap up to it.",
                        grouped(exceptions.count), grouped(last), values[last], last));
        return;
    }
    std::map<std::uint64_t, std::vector<std::string>> heaps_by_value;
    for (const auto [heap, value] : exceptions.first) heaps_by_value[value].push_back(std::to_string(heap));
    page.paragraph(exceptions.count == 1 ? "There is 1 exception:"
                                         : fmt::format("There are {} exceptions:", exceptions.count));
    page.begin_table({{"value"}, {"at heaps", Align::left}}, Role::aside);
    for (const auto& [value, heaps] : heaps_by_value) {
        for (std::size_t first = 0; first < heaps.size(); first += exceptions_per_row) {
            const auto row = std::span(heaps).subspan(first, std::min(exceptions_per_row, heaps.size() - first));
            page.row({number_cell(first == 0 ? std::to_string(value) : ""), text_cell(join(row, ", "))});
        }
    }
    page.end_table();
}

void write_cycle(Page& page, const GrundyValues& values) {
    const std::uint64_t length = values.period()->length;
    const std::uint64_t shown = length <= longest_cycle_shown ? length : heaps_previewed;
    page.paragraph(fmt::format("The value of a heap, by its remainder on division by {}{}:", grouped(length),
                               shown < length ? fmt::format(" (the first {} remainders)", shown) : ""));
    write_grid(page, "remainder", {0, shown - 1}, values.period(),
               [&](std::uint64_t heap) { return values.periodic_value(heap); });
    write_exceptions(page, values);
}

std::string values_headline(const GrundyValues& values) {
    const std::string title = capitalised(values.game().title());
    if (const auto period = values.period()) {
        return fmt::format("{} has period {} from heap {} on.", title, grouped(period->length),
                           grouped(period->preperiod));
    }
    return title + (values.complete() ? " has no period." : ": no period is proved.");
}

void write_findings(Page& page, const GrundyValues& values) {
    const GrundyExtremes extremes = values.extremes();
    page.note(values.period() ? "Proof" : "Period", values.reason());
    const std::string among = values.complete() ? "" : ", among heaps 0 to " + grouped(values.computed() - 1);
    if (const auto largest = extremes.largest) {
        page.note("Largest",
                  fmt::format("{}, first at heap {}{}.", grouped(largest->value), grouped(largest->heap), among));
    }
    page.note("Zeros",
              "A heap of value 0 loses for the player to move. " +
                  (extremes.last_zero ? fmt::format("The last is heap {}{}.", grouped(*extremes.last_zero), among)
                                      : "They recur for ever."));
}

}  // namespace

void write_grundy_rules(Page& page, const HeapGame& game) {
    const HeapGame::Notation notation = game.notation();
    std::string in_game = notation.name ? " in " + game.title() : "";
    if (notation.octal) in_game += notation.name ? " (" + *notation.octal + ")" : " in " + *notation.octal;
    page.paragraph(
        fmt::format("Two players take turns, and the last to move wins. A move{}: {}.", in_game, game.words()));
}

void write_grundy_page(Page& page, const GrundyAnswer& answer) {
    const GrundyValues& values = answer.values;
    if (answer.sum) {
        write_grundy_sum(page, values.game(), *answer.sum);
        if (page.is_csv()) return;
        if (const auto period = values.period()) {
            page.note("Period", fmt::format("{} from heap {} on. {}", grouped(period->length),
                                            grouped(period->preperiod), values.reason()));
        }
        if (!answer.listed) return;
    } else {
        page.headline(values_headline(values));
        write_grundy_rules(page, values.game());
    }
    if (!answer.listed && values.period()) {
        write_cycle(page, values);
    } else {
        const std::uint64_t previewed = std::min(heaps_previewed, values.complete() ? UINT64_MAX : values.computed());
        const HeapRange heaps = answer.listed.value_or(HeapRange{0, previewed - 1});
        page.paragraph(fmt::format("The Grundy values of heaps {} to {}:", grouped(heaps.first), grouped(heaps.last)));
        write_grid(page, "heap", heaps, values.period(), [&](std::uint64_t heap) { return values[heap]; });
    }
    if (!answer.sum) write_findings(page, values);
}

}  // namespace stones::render
