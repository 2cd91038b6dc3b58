// The keys of Settings: the one list behind the flags, the rule files and the help.
#pragma once

#include <span>
#include <string_view>

#include <stones/rules.hpp>

namespace stones {

struct RuleKey {
    std::string_view name;
    std::string_view value;
    std::string_view help;
    bool repeatable = false;
};

std::span<const RuleKey> rule_keys();

/// Throws InputError with the nearest key. `where` starts the message.
const RuleKey& rule_key(std::string_view name, std::string_view where);

struct RuleFile {
    Settings settings;
    Settings places;  ///< For each key of the file: "game.toml, line 3".
};

/// As parse_rule_file().
RuleFile read_rule_file(std::string_view text, std::string_view name);

}  // namespace stones
