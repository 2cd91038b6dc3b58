// The answers of `collude`.
#pragma once

#include <functional>

#include "render/json.hpp"
#include "render/narrator/narrator.hpp"
#include "render/page.hpp"

namespace stones::render {

/// Lists `strategy` if there is a story, and cuts it at `most_strategy_rows`.
void write_collusion_json(Sink& sink, const Narrator& game, const CollusionAnswer& answer,
                          const StrategySource& strategy, std::uint64_t most_strategy_rows);
void write_collusion(Page& page, const Narrator& game, const CollusionAnswer& answer);

/// The verdict on all the coalitions, in a sentence or two.
std::string survey_verdict(const Narrator& game, const CollusionAnswer& answer);

/// The field `strategy`.
void write_strategy_field(Json& json, const Narrator& game, const std::vector<Seat>& members,
                          const StrategySource& strategy, std::uint64_t most_rows);
void write_strategy_rows(Page& page, const Narrator& game, const StrategySource& strategy, Role role);
void write_strategy(Page& page, const Narrator& game, const std::vector<Seat>& members, const StrategySource& strategy);
std::string strategy_repeat_in_words(Period period);

void write_across_piles_json(Sink& sink, const Narrator& game, const AcrossPiles& answer);
void write_across_piles(Page& page, const Narrator& game, const AcrossPiles& answer);

}  // namespace stones::render
