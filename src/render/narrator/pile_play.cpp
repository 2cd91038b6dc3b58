// A take-away game in the terminal: its board, its moves as they are told, and as they are typed.

#include <algorithm>
#include <array>

#include "base/fail.hpp"
#include "base/numbers.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "render/game/words.hpp"
#include "render/narrator/pile_narrator.hpp"
#include "rules/extras.hpp"

namespace stones::render {
namespace {

struct TypedNumbers {
    std::vector<Integer> numbers;
    bool is_step = false;     // "+3", "add 3" or "take 3"
    bool by_place = false;    // "from pile 2"
    bool by_size = false;     // "from the 5" or "from the pile of 5"
    bool take_first = false;  // "3 from 2"
};

[[noreturn]] void fail_as_no_move(std::string_view text) { fail("{} is not a move.", quoted(trim(text))); }

TypedNumbers typed_numbers(std::string_view text) {
    constexpr std::array<std::string_view, 9> fillers{"the", "of", "", "stone", "stones", "pile", "say", "count", "to"};
    TypedNumbers typed;
    std::string spaced = lower_case(trim(text));
    std::ranges::replace(spaced, '\t', ' ');
    for (std::size_t at = 0; at < spaced.size(); ++at) {
        // The comma in 1,000 is as the program prints it. Any other parts two numbers.
        if (spaced[at] != ',') continue;
        const std::size_t digits = std::min(spaced.find_first_not_of("0123456789", at + 1), spaced.size()) - at - 1;
        spaced[at] = digits == 3 && at > 0 && is_digit(spaced[at - 1]) ? '_' : ' ';
    }
    for (std::string_view word : split(spaced, ' ')) {
        if (word.starts_with('+') || word == "add" || word == "take") {
            typed.is_step = true;
            word.remove_prefix(word.starts_with('+') ? 1 : word.size());
        }
        typed.by_place |= word == "pile";
        typed.by_size |= word == "the" && typed.take_first;
        if (word == "from") {
            typed.take_first = typed.numbers.size() == 1;
        } else if (std::ranges::find(fillers, word) == fillers.end()) {
            try {
                typed.numbers.push_back(parse_whole(word, "move"));
            } catch (const Error&) {
                fail_as_no_move(text);
            }
        }
    }
    if (typed.numbers.empty()) fail_as_no_move(text);
    return typed;
}

bool is_offered(const TakeRanges& takes, const Integer& take) {
    return take > 0 && take.fits_ulong_p() && contains(takes, take.get_ui());
}

Move counting_move(const TypedNumbers& typed, const Integer& count, const Choices& choices) {
    const std::vector<Integer>& numbers = typed.numbers;
    for (std::size_t i = 0; numbers.size() > 1 && i < numbers.size(); ++i) {
        if (numbers[i] != count + i + 1) fail("The count goes on from {}, one by one.", grouped(count + 1));
    }
    const Integer take = typed.is_step && numbers.size() == 1 ? numbers.back() : numbers.back() - count;
    if (!is_offered(choices.takes.front(), take))
        fail("The count is at {}, and you cannot take it to {}.", grouped(count), grouped(count + take));
    return {0, take.get_ui()};
}

std::size_t typed_pile(const TypedNumbers& typed, const Position& position, const Choices& choices) {
    const auto offers = [](const TakeRanges& takes) { return !takes.empty(); };
    if (typed.numbers.size() == 1) {
        if (std::ranges::count_if(choices.takes, offers) > 1) fail("Name the pile as well as the take.");
        return std::ranges::find_if(choices.takes, offers) - choices.takes.begin();
    }
    const Integer& pile = typed.numbers[typed.take_first ? 1 : 0];
    // "1 from 4" may name a place or a size. "Pile 4" is always a place, and "the 4" a size.
    const auto sized = std::ranges::find(position.piles, pile);
    const bool is_place = pile >= 1 && pile <= choices.takes.size();
    if (typed.take_first && (typed.by_size || !typed.by_place) && sized != position.piles.end()) {
        if (typed.by_size || !is_place) return sized - position.piles.begin();
        if (position.piles[pile.get_ui() - 1] != pile)
            fail("Say \"from pile {0}\" for its place, or \"from the {0}\" for its size.", grouped(pile));
    }
    if (typed.by_size) fail("No pile holds {}.", grouped(pile));
    if (!is_place) fail("There is no pile {}.", grouped(pile));
    return pile.get_ui() - 1;
}

// In fives. A pile that does not fit trails off.
std::string row_of_stones(const Integer& count, std::uint64_t room, std::string_view stone, std::uint64_t places = 0) {
    const std::uint64_t drawn = at_most(count, room);
    std::string row;
    for (std::uint64_t i = 0; i < std::max(drawn, places); ++i) {
        if (i > 0 && i % 5 == 0) row += ' ';
        row += i < drawn ? stone : ".";
    }
    return count > for_gmp(room) ? row + " ..." : row;
}

std::string said_numbers(const Integer& reached, Take take) {
    const Integer first = reached - for_gmp(take) + 1;
    if (take > 5 || reached >= 1000) return grouped(first) + (take == 1 ? "" : " to " + grouped(reached));
    std::vector<std::string> numbers;
    for (Integer number = first; number <= reached; ++number) numbers.push_back(number.get_str());
    return join(numbers, ", ");
}

}  // namespace

std::string PileNarrator::how_to_type() const {
    if (rules.counts_up()) return "the number that you count up to";
    return rules.piles().size() == 1 ? "how many stones you take" : "the pile and then the take, such as \"2 1\"";
}

std::vector<std::string> PileNarrator::board(const Position& position, std::string_view stone) const {
    const std::vector<Integer>& piles = position.piles;
    const auto room_beside = [](const Integer& number) -> std::uint64_t { return number < 1'000'000 ? 45 : 10; };
    std::vector<std::string> lines;
    if (rules.counts_up()) {
        const Integer& target = rules.piles().front();
        const Integer count = target - piles.front();
        const std::string words = fmt::format("{} of {}", grouped(count), grouped(target));
        const std::uint64_t room = room_beside(target);
        lines = {"   " + (target > for_gmp(room) ? "" : row_of_stones(count, room, stone, target.get_ui()) + "   ") +
                 words};
    } else if (piles.size() == 1) {
        lines = {fmt::format("   {}   {}", row_of_stones(piles[0], room_beside(piles[0]), stone),
                             counted(piles[0], "stone"))};
    } else {
        const Integer largest = std::ranges::max(piles);
        for (const Integer& pile : piles) {
            lines.emplace_back(trim(
                fmt::format("pile {:<{}}   {:>{}}   {}", lines.size() + 1, std::to_string(piles.size()).size(),
                            grouped(pile), grouped(largest).size(), row_of_stones(pile, room_beside(largest), stone))));
            lines.back().insert(0, "   ");
        }
    }
    return lines;
}

std::string PileNarrator::told(const Step& step, bool goes_on) const {
    const Integer left = step.before.piles[step.move.pile_index] - for_gmp(step.move.take);
    const Take take = step.move.take;
    std::string words = rules.names()[step.seat];
    if (rules.counts_up()) {
        words += fmt::format(" says {}.", said_numbers(rules.piles().front() - left, take));
    } else {
        words += fmt::format(" takes {}, leaving {}.", moves_words(step.before, step.move.pile_index, {{take, take}}),
                             left == 0 ? "none" : grouped(left));
    }
    if (has_score(rules)) {
        const Rational score = model_->payment(step.before, step.move)[step.seat];
        if (score != 0) words += fmt::format(" That scores {}.", signed_text(score));
    }
    if (!step.out.empty()) {
        const bool ran_out = left == 0 && std::ranges::count(step.before.piles, 0) + 1 == std::ssize(step.before.piles);
        words += fmt::format("{} {} {} out.{}", ran_out ? "" : " That ends the round.", names_of(*this, step.out),
                             step.out.size() == 1 ? "is" : "are", goes_on ? " A new round begins." : "");
    } else if (std::ranges::binary_search(rules.reversing_takes(), take) && goes_on) {
        words += " Play reverses.";
    }
    return words;
}

std::string PileNarrator::passed_over_words(const PassedOver& passed) const {
    std::vector<std::string> sentences;
    if (passed.skipped) sentences.push_back(rules.names()[*passed.skipped] + " is skipped.");
    if (!passed.passed.empty()) {
        sentences.push_back(fmt::format("{} cannot move, and {}.", names_of(*this, passed.passed),
                                        passed.passed.size() == 1 ? "passes" : "pass"));
    }
    if (passed.stuck)
        sentences.push_back(rules.stuck() == Stuck::pass ? "No one can move."
                                                         : rules.names()[*passed.stuck] + " cannot move.");
    return join(sentences, " ");
}

Move PileNarrator::read_move(std::string_view text, const Position& position, const Choices& choices) const {
    const TypedNumbers typed = typed_numbers(text);
    if (rules.counts_up()) return counting_move(typed, rules.piles().front() - position.piles.front(), choices);
    const bool several = position.piles.size() > 1;
    if (typed.numbers.size() > (several ? 2 : 1)) fail_as_no_move(text);
    const std::size_t pile = typed_pile(typed, position, choices);
    const Integer& take = typed.take_first ? typed.numbers.front() : typed.numbers.back();
    if (!is_offered(choices.takes[pile], take)) {
        if (!several) fail("You cannot take {}.", grouped(take));
        fail("You cannot take {} from pile {}.", grouped(take), pile + 1);
    }
    return {pile, take.get_ui()};
}

}  // namespace stones::render
