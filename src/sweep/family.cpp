#include "sweep/family.hpp"

#include <algorithm>
#include <cctype>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "rules/expression.hpp"
#include "sweep/in_order.hpp"
#include "sweep/one_game.hpp"
#include "sweep/plan.hpp"

namespace stones {
namespace {

constexpr std::uint64_t most_ranges_read = 1'000'000;
constexpr std::uint64_t largest_family = 1'000'000'000'000;

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

}  // namespace

Family::Family(const std::vector<std::string>& ranges) : ranges_(ranges) {
    for (const std::string& range : ranges) {
        if (range.size() < 3 || !is_letter(range[0]) || range[1] != '=')
            fail_on("--for", "--for {}: write one letter and its range, like a=1..10", quoted(range));
        if (lower_case(letters_).find(lower_case(range.substr(0, 1))) != std::string::npos)
            fail_on("--for", "--for gives the letter {} twice; choose another", range[0]);
        letters_ += range[0];
    }
    std::vector<std::int64_t> values;
    add_runs(values);
    if (size_ == 0) fail_on("--for", "--for: these ranges hold no game; put the lower end of each first");
}

// It recurses once for each letter.
void Family::add_runs(std::vector<std::int64_t>& values) {
    if (++ranges_read_ > most_ranges_read)
        fail_on<LimitError>("--for",
                            "--for: the letters before the last have more than {} combinations, the limit; narrow them",
                            grouped(most_ranges_read));
    const std::string where = "--for " + quoted(ranges_[values.size()]);
    const std::string range = filled(ranges_[values.size()].substr(2), values);
    std::string_view text = range;
    const auto read_end = [&] {
        const Expression end = Expression::read(text, where);
        if (end.uses_pile() || end.uses_last())
            fail_on("--for", "{}: a range may use only numbers and earlier letters", where);
        const Integer value = end.exact(0, 0, 0, where);
        if (abs(value) > 1e15)
            fail_on<LimitError>("--for", "{}: a letter may be at most 10^15; narrow the range", where);
        return std::int64_t{value.get_si()};
    };
    const std::int64_t first = read_end();
    std::int64_t last = first;
    if (text.starts_with("..")) text.remove_prefix(2), last = read_end();
    if (!text.empty()) fail_on("--for", "{}: write one range, like a=1..10 or b=a+1..20", where);

    values.push_back(first);
    if (values.size() < letters_.size()) {
        for (; values.back() <= last; ++values.back()) add_runs(values);
    } else if (first <= last) {
        runs_.push_back({size_, values});
        size_ += last - first + 1;
        if (size_ > largest_family)
            fail_on<LimitError>("--for", "--for: these ranges hold more than 10^12 games, the limit; narrow them");
    }
    values.pop_back();
}

std::vector<std::int64_t> Family::values_at(std::uint64_t place) const {
    const Run& run = *std::prev(std::ranges::upper_bound(runs_, place, {}, &Run::place));
    std::vector<std::int64_t> values = run.first_values;
    values.back() += static_cast<std::int64_t>(place - run.place);
    return values;
}

std::string Family::filled(std::string_view text, const std::vector<std::int64_t>& values) const {
    const auto is_in_word = [&](std::size_t at) {
        return at < text.size() && (is_letter(text[at]) || is_digit(text[at]) || text[at] == '_');
    };
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t letter = letters_.find(text[at]);
        if (letter >= values.size() || is_in_word(at - 1) || is_in_word(at + 1)) {
            result += text[at];
        } else {
            result += values[letter] < 0 ? fmt::format("({})", values[letter]) : std::to_string(values[letter]);
        }
    }
    return result;
}

std::string Family::in_words(const std::vector<std::int64_t>& values) const {
    std::vector<std::string> items;
    items.reserve(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) items.push_back(fmt::format("{} = {}", letters_[i], values[i]));
    return join_words(items);
}

std::vector<FamilyRow> sweep_family(const Sweep& sweep, const Options& options, Stretch stretch) {
    if (sweep.kind() != Sweep::Kind::family) fail("this sweep has no letters; add --for");
    const Sweep::Plan& plan = sweep.plan();
    const Options one_game = options_for_one_game(sweep, options);
    const auto solve_batch = [&](Stretch batch) {
        std::vector<FamilyRow> rows;
        for (std::uint64_t place = batch.first; place < batch.first + batch.count; ++place) {
            FamilyRow& row =
                rows.emplace_back(FamilyRow{plan.dealt(place) + 1, plan.family->values_at(plan.dealt(place)), {}});
            try {
                row.period = period_of_game(sweep, plan.rules_of(row.values), one_game);
            } catch (const InputError& error) {
                throw InputError(fmt::format("with {}, {}", plan.family->in_words(row.values), error.what()),
                                 error.setting());
            }
        }
        return rows;
    };
    std::vector<FamilyRow> all;
    in_order(sweep, stretch, options, solve_batch,
             [&](Stretch, const std::vector<FamilyRow>& rows) { all.insert(all.end(), rows.begin(), rows.end()); });
    return all;
}

}  // namespace stones
