// A script's text, and what running it declares.
#pragma once

#include <map>
#include <optional>
#include <string>

#include <stones/rules.hpp>

namespace stones::script {

struct ScriptSource {
    std::string name;
    std::string text;
    std::map<std::string, std::string> fixed = {};  ///< Globals, with their values as --set gives them.
};

struct Declarations {
    std::string about;
    int players = 2;
    std::vector<Integer> piles;
    Seat first = 0;
    bool has_payoffs = false;
    std::string payoff;  ///< Otherwise: as the flag gives it.
    Payoffs from_last_mover;
    Payoffs endless;
    bool moves_need_seat = true;
};

}  // namespace stones::script
