// A repetition that is seen in a list, and not proved.
#pragma once

#include <optional>
#include <span>

#include <stones/number.hpp>

namespace stones {

/// The least period that runs to the end of the list three times or more, and covers its last half.
std::optional<Period> observed_period(std::span<const std::uint32_t> values);

}  // namespace stones
