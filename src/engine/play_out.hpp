// Playing one game to its end, however long it is.
#pragma once

#include <functional>

#include "engine/evaluator.hpp"

namespace stones {

/// Picks a move, or stops the game. It must decide from the values of the moves and not from the size of a lone pile,
/// since stretches of the game that repeat are counted and not played.
using Policy = std::function<std::optional<Move>(const Position&, const MoveValues&)>;

/// Dice fall the same way every time, unless the policy picks for them too.
Play play_out(const GameModel& model, Evaluator& table, Meter& meter, Position position, const Policy& policy,
              bool picks_for_dice = false);

}  // namespace stones
