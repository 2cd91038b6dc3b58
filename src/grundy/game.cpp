#include "grundy/game.hpp"

#include <array>

#include <stones/grundy.hpp>

#include "base/fail.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"

namespace stones {
namespace grundy {
namespace {

struct NamedHeapGame {
    std::string_view name;
    std::string_view title;
    std::string_view takes;
    std::string_view code;
    bool unequal = false;
};

constexpr std::array<NamedHeapGame, 8> named_heap_games{{
    {"nim", "Nim", "any", ""},
    {"kayles", "Kayles", "", "0.77"},
    {"dawsons-chess", "Dawson's chess", "", "0.137"},
    {"dawsons-kayles", "Dawson's Kayles", "", "0.07"},
    {"grundy", "Grundy's game", "", "4.0", true},
    {"guiles", "Guiles", "", "0.15"},
    {"officers", "Officers", "", "0.6"},
    {"subtract-a-square", "Subtract-a-square", "squares", ""},
}};

// A named set of exceptions is listed up to the largest take, which is quick only this far.
constexpr Take largest_take_with_named_exceptions = 10'000'000;

std::optional<TakeRanges> fixed_takes(const SubtractionRules& rules) {
    if (!rules.set->is_finite() || rules.uses_pile()) return std::nullopt;
    const TakeRanges all = rules.set->takes(TakeSet::largest_pile);
    const Take largest = all.empty() ? 0 : all.back().last;
    if (largest == TakeSet::largest_pile) return std::nullopt;
    if (rules.except && !rules.except->is_finite() && largest > largest_take_with_named_exceptions) return std::nullopt;
    return rules.takes(largest);
}

void reject_last(const TakeSet& set, std::string_view flag) {
    if (!set.uses_last()) return;
    fail_on(flag, "{} {} uses last, so a heap has no Grundy value of its own; use stones solve", flag,
            quoted(set.text()));
}

TakeSet written_takes(const SubtractionRules& rules) { return rules.set ? *rules.set : set_of(*rules.fixed); }

}  // namespace

TakeSet set_of(const TakeRanges& takes) {
    std::vector<std::string> items;
    for (const auto [first, last] : takes) {
        items.push_back(first == last ? std::to_string(first)
                                      : fmt::format("{}{}{}", first, first + 1 == last ? "," : "..", last));
    }
    return TakeSet(items.empty() ? "0" : join(items, ","));
}

TakeRanges SubtractionRules::takes(std::uint64_t heap) const {
    if (fixed) return without(*fixed, {{heap + 1, TakeSet::largest_pile + 1}});
    return except ? without(set->takes(heap), except->takes(heap)) : set->takes(heap);
}

}  // namespace grundy

HeapGame::HeapGame(grundy::Game game) : game_(std::make_shared<const grundy::Game>(std::move(game))) {}

HeapGame HeapGame::subtraction(const TakeSet& takes, const std::optional<TakeSet>& except) {
    grundy::reject_last(takes, "--takes");
    if (except) grundy::reject_last(*except, "--except");
    grundy::SubtractionRules rules{std::nullopt, takes, except};
    rules.fixed = grundy::fixed_takes(rules);
    return HeapGame({std::move(rules)});
}

HeapGame HeapGame::subtraction(TakeRanges takes) {
    for (const auto [first, last] : takes) {
        if (first < 1 || first > last || last >= TakeSet::largest_pile) {
            fail_on("--takes", "--takes: {}..{} is not a range of takes; give one within 1..2^62-1", first, last);
        }
    }
    normalize(takes);
    return HeapGame({grundy::SubtractionRules{std::move(takes), std::nullopt, std::nullopt}});
}

HeapGame HeapGame::octal(std::string_view code) { return HeapGame({grundy::read_octal_code(code)}); }

HeapGame HeapGame::named(std::string_view name) {
    const auto found = std::ranges::find(grundy::named_heap_games, lower_case(name), &grundy::NamedHeapGame::name);
    if (found == grundy::named_heap_games.end()) {
        fail_on("--game", "--game: grundy has no game {}; choose {}", quoted(name), join_words(names(), "or"));
    }
    grundy::Game game = *(found->code.empty() ? subtraction(TakeSet(found->takes)) : octal(found->code)).game_;
    if (found->unequal) std::get<grundy::OctalRules>(game.rules).unequal = true;
    game.name = found->name;
    game.title = found->title;
    return HeapGame(std::move(game));
}

std::vector<std::string> HeapGame::names() {
    std::vector<std::string> all(grundy::named_heap_games.size());
    std::ranges::transform(grundy::named_heap_games, all.begin(), &grundy::NamedHeapGame::name);
    return all;
}

std::string HeapGame::title() const {
    if (!game_->title.empty()) return std::string(game_->title);
    const Notation written = notation();
    if (written.octal) return "the octal game " + *written.octal;
    return fmt::format("the subtraction game {{{}}}{}", *written.takes,
                       written.except ? " without {" + *written.except + "}" : "");
}

std::string HeapGame::words() const {
    if (const auto* rules = game_->octal()) return grundy::octal_move_in_words(*rules);
    const auto& rules = *game_->subtraction();
    if (rules.fixed && rules.fixed->empty()) return "none is ever legal";
    return fmt::format("take {} from one heap{}", grundy::written_takes(rules).words(),
                       rules.except ? ", but never " + rules.except->words() : "");
}

HeapGame::Notation HeapGame::notation() const {
    Notation written;
    if (!game_->name.empty()) written.name = game_->name;
    if (const auto* rules = game_->subtraction()) {
        written.takes = grundy::written_takes(*rules).text();
        if (rules->except) written.except = rules->except->text();
    } else if (!game_->octal()->unequal) {
        written.octal = grundy::octal_code(*game_->octal());
    }
    return written;
}

}  // namespace stones
