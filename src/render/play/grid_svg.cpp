#include "render/play/grid_svg.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "render/escape.hpp"
#include "render/game/words.hpp"
#include "render/heat_map.hpp"
#include "render/narrator/narrator.hpp"
#include "render/play/grid_style.hpp"
#include "render/svg.hpp"

namespace stones::render {
namespace {

// From vermilion through grey to blue. The two ends differ in lightness too, so they stay apart in black and white.
constexpr std::array<std::string_view, best_shade + 1> shade_fills{"#b8430f", "#eda57c", "#f5d3bd", "#ecebe7",
                                                                   "#d9e8f3", "#bfd9ec", "#9cc7e6"};
constexpr double picture_margin = 20;
constexpr double least_text_width = 520;
constexpr double cell_height = 42;
constexpr double cell_gap = 3;
constexpr double lap_gap = 12;
constexpr double line_height = 19;
constexpr std::size_t most_picture_columns = 50;
constexpr std::size_t longest_cell_label = 12;

// SVG does not wrap text, and the width of a letter can only be guessed.
std::vector<std::string> picture_lines(std::string_view text, double width, double size) {
    return wrapped(text, static_cast<std::size_t>(width / (0.56 * size)));
}

// The grid is too short for the first digits of a long number to change much.
std::string cell_label(const Integer& pile) {
    const std::string digits = pile.get_str();
    return digits.size() <= longest_cell_label ? digits : "\u2026" + digits.substr(digits.size() - 5);
}

// Where each cell stands. A row that is too long for the picture is wrapped, and set apart from the next.
class CellPlaces {
public:
    explicit CellPlaces(const PileGrid& grid)
        : folding_(folding_of(grid)),
          lines_in_row_((folding_.columns + most_picture_columns - 1) / most_picture_columns),
          across_((folding_.columns + lines_in_row_ - 1) / lines_in_row_) {
        // An ellipsis takes three bytes, and about two digits' room.
        const std::size_t digits = cell_label(grid.first_pile + grid.cells.size() - 1).size();
        cell_width_ = std::max(48.0, 9.0 * static_cast<double>(digits) + 14);
    }

    [[nodiscard]] const Folding& folding() const { return folding_; }
    [[nodiscard]] double cell_width() const { return cell_width_; }
    [[nodiscard]] double width() const { return static_cast<double>(across_) * (cell_width_ + cell_gap) - cell_gap; }

    [[nodiscard]] double row_top(std::size_t row) const {
        const double pitch = static_cast<double>(lines_in_row_) * (cell_height + cell_gap);
        const double line_room = folding_.lead_in > 0 && row >= folding_.lead_in ? lap_gap : 0;
        return static_cast<double>(row) * (pitch + (lines_in_row_ > 1 ? lap_gap : 0)) + line_room;
    }

    [[nodiscard]] Point corner(std::size_t index) const {
        const std::size_t place = index + folding_.blanks;
        const std::size_t column = place % folding_.columns;
        const std::size_t line = column / across_;
        return {static_cast<double>(column % across_) * (cell_width_ + cell_gap),
                row_top(place / folding_.columns) + static_cast<double>(line) * (cell_height + cell_gap)};
    }

private:
    Folding folding_;
    std::size_t lines_in_row_;
    std::size_t across_;
    double cell_width_ = 0;
};

void draw_cells(Svg& svg, const Narrator& game, const PileGrid& grid, const CellPlaces& places, double top) {
    const Bounds range = shade_range(game, grid);
    for (std::size_t index = 0; index < grid.cells.size(); ++index) {
        const GridCell& cell = grid.cells[index];
        const Point at{picture_margin + places.corner(index).x, top + places.corner(index).y};
        const int shade = shade_within(range, cell.amount);
        const std::string_view ink = shade == 0 ? colour::paper : colour::ink;
        const double middle = at.x + places.cell_width() / 2;
        svg.rectangle(at, places.cell_width(), cell_height, shade_fills[shade], cell_in_words(game, grid, index));
        svg.text({middle, at.y + 19}, cell_label(grid.first_pile + index), {14, Anchor::middle, ink, true});
        svg.text({middle, at.y + 34}, cell_amount(cell.amount), {11, Anchor::middle, ink});
        if (cell.tied) svg.circle({at.x + places.cell_width() - 6, at.y + 6}, 3, ink);
    }
    if (places.folding().lead_in == 0) return;
    const double y = top + places.row_top(places.folding().lead_in) - (lap_gap + cell_gap) / 2;
    svg.line({picture_margin, y}, {picture_margin + places.width(), y}, colour::ink, 1.5);
}

}  // namespace

std::string pile_grid_svg(const Narrator& game, const PileGrid& grid) {
    const CellPlaces places(grid);
    const double width = std::max(places.width(), least_text_width);
    const std::vector<std::string> title = picture_lines(grid_title(game, grid), width, 15.5);
    std::string about = game.rules_in_words() + " " + grid_caption(game, grid);
    if (cell_label(grid.first_pile) != grid.first_pile.get_str())
        about += " The first pile is " + grouped(grid.first_pile) + ".";
    const std::vector<std::string> caption = picture_lines(about, width, 13);
    const std::vector<LegendEntry> legend = grid_legend(game, grid);
    const std::string ties = tie_legend(game, grid);

    const double top = picture_margin + line_height * static_cast<double>(title.size() + caption.size()) + 14;
    const double bottom = top + places.corner(grid.cells.size() - 1).y + cell_height + 8;
    const double legend_height = line_height * static_cast<double>(legend.size() + (ties.empty() ? 0 : 1));
    Svg svg(width + 2 * picture_margin, bottom + legend_height + picture_margin, grid_title(game, grid));
    double y = picture_margin - 6;
    for (const std::string& line : title)
        svg.text({picture_margin, y += line_height}, line, {.size = 15, .bold = true});
    y += 4;
    for (const std::string& line : caption) svg.text({picture_margin, y += line_height}, line, {.fill = colour::muted});
    draw_cells(svg, game, grid, places, top);
    y = bottom;
    for (const LegendEntry& entry : legend) {
        svg.text({picture_margin + 20, y += line_height}, entry.words);
        svg.rectangle({picture_margin, y - 11}, 13, 13, shade_fills[entry.shade]);
    }
    if (!ties.empty()) {
        svg.text({picture_margin + 20, y += line_height}, ties);
        svg.circle({picture_margin + 6.5, y - 4.5}, 3, colour::ink);
    }
    return svg.finish();
}

std::string two_piles_svg(const Narrator& game, const PileGrid& grid, std::int64_t last_pile) {
    const std::string ties = tie_legend(game, grid);
    HeatMap map{
        fmt::format("What {} get{} from two piles", names_of(game, grid.seats), grid.seats.size() > 1 ? "" : "s"),
        game.rules_in_words() + (ties.empty() ? "" : " A result with a star " + ties + "."), "first pile",
        "second pile"};
    const Bounds range = shade_range(game, grid);
    const auto shade = [](int number) { return HeatMap::Shade{shade_fills[number], number == 0}; };
    auto cell = grid.cells.begin();
    for (std::int64_t low = grid.first_pile.get_si(); low <= last_pile; ++low) {
        for (std::int64_t high = low; high <= last_pile; ++high, ++cell) {
            const std::string label = cell_amount(cell->amount) + (cell->tied ? "*" : "");
            map.squares.push_back({low, high, shade(shade_within(range, cell->amount)), label,
                                   fmt::format("{} and {}: {}", low, high, label)});
            if (low == high) continue;
            map.squares.push_back(map.squares.back());
            std::swap(map.squares.back().x, map.squares.back().y);
        }
    }
    for (const LegendEntry& entry : grid_legend(game, grid)) map.legend.emplace_back(shade(entry.shade), entry.words);
    return heat_map_svg(map);
}

}  // namespace stones::render
