// Guy and Smith's notation for games that take stones and split heaps.
#include <array>
#include <utility>

#include "base/fail.hpp"
#include "base/numbers.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"
#include "grundy/game.hpp"

namespace stones::grundy {
namespace {

std::vector<int> digits_of(const OctalRules& rules) {
    std::vector<int> digits(rules.digits + 1);
    for (const Take take : rules.leaving_none) digits[take] |= 1;
    for (const Take take : rules.leaving_one) digits[take] |= 2;
    for (const Take take : rules.leaving_two) digits[take] |= 4;
    return digits;
}

}  // namespace

OctalRules read_octal_code(std::string_view code) {
    std::string text(trim(code));
    // Winning Ways prints the point raised.
    constexpr std::string_view raised_point = "\u00b7";
    if (const auto at = text.find(raised_point); at != std::string::npos) text.replace(at, raised_point.size(), ".");
    const std::size_t point = text.find('.');
    if (point == std::string::npos || text.size() == 1) {
        fail_on("--octal", "--octal: {} is not a code; write a point and then digits, like 0.77, .137 or 4.3",
                quoted(code));
    }
    const std::string before = text.substr(0, point);
    const std::string after = text.substr(point + 1);
    if (!before.empty() && before != "0" && before != "4") {
        fail_on("--octal", "--octal: {} must start with 0. or 4., since a move that takes nothing can only split",
                quoted(code));
    }
    if (after.find_first_not_of("01234567") != std::string::npos) {
        fail_on("--octal", "--octal: {} is not octal; after the point, use only the digits 0 to 7", quoted(code));
    }
    OctalRules rules;
    rules.digits = after.find_last_not_of('0') + 1;
    if (rules.digits > max_digits) {
        fail_on<LimitError>("--octal", "--octal: {} has more than {} digits, which is the limit", quoted(code),
                            grouped(max_digits));
    }
    if (before == "4") rules.leaving_two.push_back(0);
    for (Take take = 1; take <= rules.digits; ++take) {
        const int digit = after[take - 1] - '0';
        if ((digit & 1) != 0) rules.leaving_none.push_back(take);
        if ((digit & 2) != 0) rules.leaving_one.push_back(take);
        if ((digit & 4) != 0) rules.leaving_two.push_back(take);
    }
    return rules;
}

std::string octal_code(const OctalRules& rules) {
    std::string code;
    for (const int digit : digits_of(rules)) code += static_cast<char>('0' + digit);
    return code.insert(1, rules.digits == 0 ? ".0" : ".");
}

std::string octal_move_in_words(const OctalRules& rules) {
    if (rules.unequal) return "split one heap into two of different sizes";
    constexpr std::array<std::string_view, 8> conditions{"",
                                                         "if that is the whole heap",
                                                         "from a heap and leave some",
                                                         "from a heap",
                                                         "from a heap and split the rest in two",
                                                         "from a heap and leave two heaps or none",
                                                         "from a heap and leave one or two heaps",
                                                         "from a heap, and split the rest in two if you wish"};
    const std::vector<int> digits = digits_of(rules);
    std::vector<std::string> moves;
    if (digits[0] != 0) moves.emplace_back("split a heap in two");
    std::array<bool, 8> told{true};
    for (Take take = 1; take < digits.size(); ++take) {
        if (std::exchange(told[digits[take]], true)) continue;
        TakeRanges alike;
        for (Take other = take; other < digits.size(); ++other) {
            if (digits[other] == digits[take]) append(alike, {other, other});
        }
        moves.push_back(fmt::format("take {} {}", set_of(alike).words(), conditions[digits[take]]));
    }
    return moves.empty() ? "none is ever legal" : join(moves, "; or ");
}

}  // namespace stones::grundy
