// What proves a period, or why none is proved, in words.
#include <fmt/format.h>

#include "base/text.hpp"
#include "grundy/values.hpp"

namespace stones::grundy {
namespace {

std::string proof_in_words(const Game& game, const Values& values) {
    const Period period = *values.period;
    if (values.interval) {
        const Take least = values.interval->first;
        return fmt::format("With one range of takes, the value of heap n is {}.",
                           least == 1
                               ? "n mod " + grouped(period.length)
                               : fmt::format("(n mod {}) / {}, rounded down", grouped(period.length), grouped(least)));
    }
    const std::uint64_t last = heaps_for_proof(game, period) - 1;
    if (const auto* rules = game.subtraction()) {
        return fmt::format("A value depends only on the {} before it, so repetition up to heap {} goes on for ever.",
                           rules->window() == 1 ? "one" : grouped(rules->window()), grouped(last));
    }
    if (last < values.store.size()) {
        return fmt::format("The values repeat up to heap {}, so by the Guy-Smith theorem they repeat for ever.",
                           grouped(last));
    }
    return fmt::format(
        "The values repeat up to heap {}. Only splits with a small part decide them by then, which carries the "
        "repetition on to heap {}, as the Guy-Smith theorem asks.",
        grouped(values.store.size() - 1), grouped(last));
}

std::string_view how_to_look_further(SearchEnd end) {
    switch (end) {
        case SearchEnd::last_heap:
            return "The search ends at the last heap asked for; leave out --to to look further.";
        case SearchEnd::max_work:
            return "Raise --max-work to look further.";
        case SearchEnd::max_memory:
            return "Raise --max-memory to look further.";
        default:
            return "Raise --search to look further.";
    }
}

}  // namespace

std::string reason_in_words(const Game& game, const Values& values) {
    if (values.period) return proof_in_words(game, values);
    if (values.nim) return "The value of a heap is its size, so the values never repeat.";
    if (const auto* rules = game.subtraction(); rules != nullptr && !rules->fixed) {
        return fmt::format("The takes {}, so no amount of repetition would prove a period.",
                           rules->uses_pile() ? "depend on the heap" : "have no bound below 2^62");
    }
    return fmt::format("Heaps 0 to {} prove no period. {}", grouped(values.searched - 1),
                       how_to_look_further(values.end));
}

}  // namespace stones::grundy
