// Pictures of a game of chance, as SVG.
#pragma once

#include "render/chance/report.hpp"
#include "render/svg.hpp"

namespace stones::render {

/// The chance of each ending: solved as bars, and simulated as dots with their 95% intervals.
std::string endings_plot(const ChanceReport& report, double width);

/// The distribution of the game's length. The report must have lengths.
std::string lengths_plot(const ChanceReport& report, double width);

/// The distribution at each step. The report must have a journey.
std::string journey_plot(const ChanceReport& report, double width);
double journey_height(const chance::Journey& journey);
void draw_journey(const ChanceReport& report, Svg& svg, double width, double top);

/// Those that the report has, in one picture above the rules.
std::string chance_plot(const ChanceReport& report);

}  // namespace stones::render
