#include "render/sweep/family_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text.hpp"
#include "render/heat_map.hpp"
#include "render/sweep/sweep_words.hpp"
#include "sweep/plan.hpp"

namespace stones::render {

std::string family_svg(const Sweep& sweep, std::span<const FamilyRow> rows) {
    constexpr std::array<HeatMap::Shade, 7> shades{
        {{"#fdf6d8"}, {"#dcebc4"}, {"#a9d6c2"}, {"#6db7cc"}, {"#2f7fb8", true}, {"#1f4f96", true}, {"#14265c", true}}};
    constexpr HeatMap::Shade unknown{"#dddddd"};
    const Family& family = *sweep.plan().family;
    HeatMap map{sweep_headline(sweep), sweep_command(sweep), family.letters().substr(1), family.letters().substr(0, 1)};

    double least = INFINITY;
    double most = 0;
    for (const FamilyRow& row : rows) {
        if (!row.period) continue;
        least = std::min(least, std::log(row.period->length));
        most = std::max(most, std::log(row.period->length));
    }
    // Periods differ by large factors, so each shade covers the same ratio.
    std::array<std::optional<std::pair<std::uint64_t, std::uint64_t>>, shades.size()> met;
    for (const FamilyRow& row : rows) {
        HeatMap::Square& square = map.squares.emplace_back(
            HeatMap::Square{row.values[1], row.values[0], unknown, "?", family.in_words(row.values)});
        if (!row.period) continue;
        const std::uint64_t length = row.period->length;
        const auto shade = static_cast<std::size_t>((std::log(length) - least) / (most - least + 1e-9) * shades.size());
        const auto [shortest, longest] = met[shade].value_or(std::pair(length, length));
        met[shade] = {std::min(shortest, length), std::max(longest, length)};
        square.shade = shades[shade];
        square.label = std::to_string(length);
        square.tooltip += fmt::format(": period {}, preperiod {}", grouped(length), grouped(row.period->preperiod));
    }
    for (std::size_t shade = 0; shade < shades.size(); ++shade) {
        if (const auto& range = met[shade])
            map.legend.emplace_back(shades[shade],
                                    "period " + grouped(range->first) +
                                        (range->first == range->second ? "" : " to " + grouped(range->second)));
    }
    if (std::ranges::any_of(rows, [](const FamilyRow& row) { return !row.period; }))
        map.legend.emplace_back(unknown, "no period was proved");
    return heat_map_svg(map);
}

}  // namespace stones::render
