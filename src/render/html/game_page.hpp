// The answer of `report`.
#pragma once

#include <stones/sink.hpp>
#include "render/narrator/narrator.hpp"
#include "results/report.hpp"

namespace stones::render {

void write_game_page(Sink& sink, const Narrator& game, const GameReport& report,
                     const std::optional<std::string>& title);

}  // namespace stones::render
