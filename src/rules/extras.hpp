// The rules that the public interface gives only as settings.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "model/players.hpp"
#include "rules/expression.hpp"
#include "stones/rules.hpp"

namespace stones {

struct Rules::Extras {
    std::optional<Expression> score;
    std::map<Seat, Payoffs> payoffs_if;
    std::vector<std::vector<Wish>> wishes;
    bool floats = false;
};

inline bool has_score(const Rules& rules) { return rules.extras().score.has_value(); }
inline bool score_uses_pile(const Rules& rules) { return has_score(rules) && rules.extras().score->uses_pile(); }
/// What a take from that pile pays the mover. The rules must have a score.
inline Integer score_of(const Rules& rules, Take take, std::uint64_t pile, Take last) {
    return rules.extras().score->exact(pile, last, take, "--score");
}
/// Whether Rules::payoffs() is all that anyone is ever paid.
inline bool is_paid_by_list(const Rules& rules) { return !has_score(rules) && rules.extras().payoffs_if.empty(); }

}  // namespace stones
