// Pictures of a game of chance, as SVG.
#pragma once

#include "render/chance/report.hpp"

namespace stones::render {

/// The chance of each ending: solved as bars, and simulated as dots with their 95% intervals.
std::string endings_plot(const ChanceReport& report, double width);

/// The distribution of the game's length. The report must have lengths.
std::string lengths_plot(const ChanceReport& report, double width);

/// Both in one picture, under the rules. Without lengths, only the first.
std::string chance_plot(const ChanceReport& report);

}  // namespace stones::render
