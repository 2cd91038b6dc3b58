// Rule files. Their keys are the flags' names, and each value becomes the text that the flag would have.
#include <array>
#include <charconv>

#include <stones/rules.hpp>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "base/text_file.hpp"
#include "rules/keys.hpp"
#include "rules/toml/toml.hpp"

namespace stones {
namespace {

// A file without the key `version` is of version 1.
constexpr std::int64_t rule_file_version = 1;

std::string scalar_text(const toml::node& node, const std::string& where) {
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* whole = node.as_integer()) return std::to_string(whole->get());
    const auto* real = node.as_floating_point();
    if (real == nullptr) fail("{}: expected a number, a string in quotes, or a list of those", where);
    // The shortest digits that give this double are those that were typed, if there were no more than 15.
    std::array<char, 32> digits{};
    const char* end =
        std::to_chars(digits.data(), digits.data() + digits.size(), real->get(), std::chars_format::scientific).ptr;
    const std::string_view shortest(digits.data(), end);
    if (std::ranges::count_if(shortest.substr(0, shortest.find('e')), is_digit) > 15) {
        fail("{}: TOML rounds a number with so many digits; put it in quotes", where);
    }
    std::string text(shortest);
    std::erase(text, '+');
    return real->get() == 0 ? "0" : text;
}

std::string value_text(const toml::node& node, const std::string& where) {
    const toml::array* list = node.as_array();
    if (list == nullptr) return scalar_text(node, where);
    std::vector<std::string> items;
    for (const toml::node& item : *list) items.push_back(scalar_text(item, where));
    return join(items, ",");
}

// A table goes by seat. A list has one entry for each use of the flag, except that `team = [1, 3]` is one team.
std::vector<std::string> repeated_values(std::string_view key, const toml::node& node, const std::string& where) {
    std::vector<std::string> values;
    if (const toml::table* by_seat = node.as_table(); by_seat != nullptr && key != "team") {
        for (const auto& [seat, value] : *by_seat) {
            values.push_back(fmt::format("{}={}", seat.str(), value_text(value, where)));
        }
        return values;
    }
    const toml::array* list = node.as_array();
    if (list == nullptr) return {scalar_text(node, where)};
    for (const toml::node& item : *list) values.push_back(value_text(item, where));
    const auto is_one_seat = [](const std::string& value) {
        return value.find(',') == std::string::npos && value.find("..") == std::string::npos;
    };
    if (key == "team" && !list->empty() && !list->front().is_array() && std::ranges::all_of(values, is_one_seat)) {
        return {join(values, ",")};
    }
    return values;
}

// toml++ recurses once for each part of a dotted key, and does not limit them.
void limit_dotted_keys(std::string_view text, std::string_view name) {
    constexpr std::size_t most_lone_dots = 5000;
    std::size_t dots = 0;
    for (std::size_t at = 1; at + 1 < text.size(); ++at) {
        if (text[at] == '.' && text[at - 1] != '.' && text[at + 1] != '.') ++dots;
    }
    if (dots > most_lone_dots) {
        fail<LimitError>("{} has more than {} dots outside ranges, which is the limit", printable(name),
                         grouped(most_lone_dots));
    }
}

toml::table parse_toml(std::string_view bytes, std::string_view name) {
    const std::string text = decode_text(std::string(bytes));
    limit_dotted_keys(text, name);
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        fail("{}, line {}: {}\nwrite lines like max-take = 5; words and ranges need quotes: takes = \"1..5\"",
             printable(name), error.source().begin.line, printable(error.description()));
    }
}

}  // namespace

RuleFile read_rule_file(std::string_view text, std::string_view name) {
    RuleFile file;
    Settings settings;
    Settings built_in;
    for (const auto& [key, node] : parse_toml(text, name)) {
        const std::string where = fmt::format("{}, line {}", printable(name), node.source().begin.line);
        // The entries of a table or a list may stand on lines of their own.
        auto last_line = node.source().end.line;
        if (const toml::table* by_seat = node.as_table()) {
            for (const auto& entry : *by_seat) last_line = std::max(last_line, entry.second.source().end.line);
        }
        const auto first_line = node.source().begin.line;
        file.places.emplace(key.str(), last_line == first_line ? where
                                                               : fmt::format("{}, line {} to line {}", printable(name),
                                                                             first_line, last_line));
        if (key == "version") {
            if (node.value<std::int64_t>() == rule_file_version) continue;
            fail("{}: this release reads rule files of version {}; use a newer stones", where, rule_file_version);
        }
        if (key == "game") {
            const std::string wanted = scalar_text(node, where);
            if (std::ranges::count(named_games(), wanted, &NamedGame::name) == 0)
                fail("{}: there is no built-in game {} to start from; stones games lists them", where, quoted(wanted));
            const NamedGame& game = named_game(wanted);
            built_in = parse_rule_file(game.rule_file, game.name);
        } else if (rule_key(key.str(), where).value.empty()) {
            if (!node.is_boolean()) fail("{}: write {} = true, or leave it out", where, key.str());
            if (node.value_or(false)) settings.emplace(key.str(), "");
        } else if (rule_key(key.str(), where).repeatable) {
            for (const std::string& value : repeated_values(key.str(), node, where)) settings.emplace(key.str(), value);
        } else {
            settings.emplace(key.str(), value_text(node, where));
        }
    }
    file.settings = overridden(built_in, settings);
    return file;
}

Settings parse_rule_file(std::string_view text, std::string_view name) { return read_rule_file(text, name).settings; }

}  // namespace stones
