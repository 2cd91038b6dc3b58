// The periods of a family with two letters, as a heat map.
#pragma once

#include <span>
#include <string>

#include "stones/sweep.hpp"

namespace stones::render {

/// There must be some rows, within HeatMap::most_values of each letter.
std::string family_svg(const Sweep& sweep, std::span<const FamilyRow> rows);

}  // namespace stones::render
