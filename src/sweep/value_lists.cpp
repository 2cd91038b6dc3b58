#include "sweep/value_lists.hpp"

#include <algorithm>
#include <bit>

#include "base/fail.hpp"
#include "base/numbers.hpp"
#include "base/ranges.hpp"
#include "base/text.hpp"

namespace stones {

std::vector<std::string> parse_payoff_names(std::string_view text) {
    if (std::ranges::any_of(text, is_digit)) return {std::string(text)};
    std::vector<std::string> names;
    for (const std::string_view name : split(text, ',')) {
        if (std::ranges::find(names, name) != names.end())
            fail_on("--payoff", "--payoff names {} twice; keep one", quoted(name));
        names.emplace_back(name);
    }
    return names;
}

PileSpan parse_pile_span(std::string_view text, std::string_view flag) {
    if (text.find(',') != std::string_view::npos) {
        fail_on(flag, "{} {}: give one range, such as 10..30, or the piles of one game without a range", flag,
                quoted(text));
    }
    if (parse_whole(text.substr(text.find("..") + 2), flag) > for_gmp(TakeSet::largest_pile)) {
        fail_on<LimitError>(flag, "{} {} is far too many piles to play at random; try a range such as 10..100", flag,
                            quoted(text));
    }
    const TakeRange range = parse_range(text, flag, 0, TakeSet::largest_pile);
    return {range.first, range.last};
}

Shard parse_shard(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, '/');
    if (parts.size() != 2) fail_on("--shard", "--shard {}: write I/N for part I of N, such as 2/8", quoted(text));
    const std::uint64_t count = parse_count(parts[1], "--shard", 1, std::uint64_t{1} << max_swept_take);
    const std::uint64_t index = at_most(parse_whole(parts[0], "--shard"), count + 1);
    if (index == 0 || index > count) {
        fail_on("--shard", "--shard {0}: there is no such part; they run from 1/{1} to {1}/{1}", quoted(text), count);
    }
    return {index, count};
}

std::string takes_text(TakeBits takes, char separator) {
    std::string text;
    text.reserve(3 * static_cast<std::size_t>(std::popcount(takes)));
    for (; takes != 0; takes &= takes - 1) {
        const int take = std::countr_zero(takes) + 1;
        if (!text.empty()) text += separator;
        if (take >= 10) text += static_cast<char>('0' + take / 10);
        text += static_cast<char>('0' + take % 10);
    }
    return text;
}

}  // namespace stones
