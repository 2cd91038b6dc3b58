// Computing values in batches, with a look for a period between them, until the question is answered.
#include <algorithm>

#include "base/fail.hpp"
#include "base/meter.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "grundy/generator.hpp"
#include "grundy/values.hpp"

namespace stones::grundy {
namespace {

constexpr std::uint64_t full_search_steps = 3'000'000'000;
constexpr std::uint64_t brief_search_steps = full_search_steps / 100;
constexpr std::uint64_t steps_per_batch = 4'000'000;
constexpr std::uint64_t first_batch_heaps = 128;
// A look for a period is a pass over the values. Waiting this many steps for each of them keeps the passes to about a
// tenth of the time; waiting longer would compute more heaps than the proof needs.
constexpr std::uint64_t steps_per_heap_between_looks = 3;

// A proof needs more heaps than the largest take, and a full search ends not far beyond this many.
constexpr Take largest_plausible_take = 100'000'000;
// Past this, raising a limit is no cure.
constexpr std::uint64_t most_heaps_ever = std::uint64_t{1} << 40;

// Grundy's game is outside the Guy-Smith theorem, and far longer searches than ours have found no period in it.
bool proof_is_plausible(const Game& game) {
    if (const auto* rules = game.subtraction()) return rules->fixed && rules->window() <= largest_plausible_take;
    return !game.octal()->unequal;
}

class ValueSearch {
public:
    ValueSearch(const Game& game, const Integer& last_heap, PeriodSearch search, const Options& options, Values& values)
        : game_(game),
          last_heap_(last_heap),
          search_(search),
          options_(options),
          values_(values),
          store_(values.store),
          generator_(game.octal() != nullptr ? octal_generator(*game.octal(), options)
                                             : subtraction_generator(*game.subtraction(), options)),
          needed_(at_most(last_heap, TakeSet::largest_pile) + 1),
          proof_limit_(std::min(options.search.value_or(UINT64_MAX),
                                search == PeriodSearch::no_further ? needed_ : UINT64_MAX)) {}

    void run() {
        while (!values_.period) {
            const std::optional<SearchEnd> end = end_of_search();
            if (end && (store_.size() >= needed_ || !can_afford_the_rest())) {
                look_for_period();
                if (values_.period) break;
                values_.end = *end;
                values_.searched = std::min(store_.size(), proof_limit_);
                if (store_.size() >= needed_) return;
                refuse();
            }
            compute_batch(end ? needed_ : std::min(proof_limit_, store_.room()));
            if (look_is_due()) look_for_period();
        }
    }

private:
    [[nodiscard]] std::optional<SearchEnd> end_of_search() const {
        if (store_.size() >= proof_limit_) {
            return proof_limit_ == options_.search ? SearchEnd::search_limit : SearchEnd::last_heap;
        }
        if (memory_ran_out_ || store_.size() >= store_.room()) return SearchEnd::max_memory;
        if (generator_->steps >= options_.max_work) return SearchEnd::max_work;
        const bool full = proof_is_plausible(game_) && (search_ == PeriodSearch::full || store_.size() < needed_);
        if (options_.search || generator_->steps < (full ? full_search_steps : brief_search_steps)) return std::nullopt;
        return SearchEnd::default_work;
    }

    void compute_batch(std::uint64_t limit) {
        const std::uint64_t heaps = store_.size();
        const std::uint64_t steps = generator_->steps;
        checkpoint(options_, {"heaps", heaps, limit == needed_ ? needed_ : 0});
        try {
            generator_->extend(store_, std::min(limit, std::max(2 * heaps, first_batch_heaps)),
                               steps + steps_per_batch);
        } catch (const LimitError&) {
            // Larger values, or the generator's own tables, no longer fit.
            if (store_.size() < needed_) throw;
            memory_ran_out_ = true;
        }
    }

    // At the mean cost so far. Later heaps seldom cost less.
    [[nodiscard]] double steps_in_all() const {
        return static_cast<double>(generator_->steps) / static_cast<double>(std::max<std::uint64_t>(store_.size(), 1)) *
               static_cast<double>(needed_);
    }

    [[nodiscard]] bool can_afford_the_rest() const {
        return needed_ <= store_.room() && steps_in_all() <= static_cast<double>(options_.max_work);
    }

    [[noreturn]] void refuse() const {
        const bool plausible = proof_is_plausible(game_);
        const bool search_may_help =
            plausible && (values_.end == SearchEnd::search_limit || values_.end == SearchEnd::default_work);
        const bool lacks_memory = needed_ > store_.room() && values_.end != SearchEnd::max_work;
        const std::string_view cure = search_may_help                           ? ", or raise --search"
                                      : !plausible && needed_ > most_heaps_ever ? ""
                                      : lacks_memory                            ? ", or raise --max-memory"
                                                                                : ", or raise --max-work";
        fail<LimitError>("heap {} is out of reach, since no period is proved{}; ask about a smaller heap{}",
                         grouped(last_heap_), plausible ? " within " + counted(values_.searched, "heap") : "", cure);
    }

    [[nodiscard]] bool look_is_due() const {
        return store_.size() >= 2 * heaps_at_look_ ||
               generator_->steps - steps_at_look_ >= steps_per_heap_between_looks * store_.size();
    }

    void look_for_period() {
        if (heaps_at_look_ == store_.size() || heaps_at_look_ >= proof_limit_) return;
        heaps_at_look_ = store_.size();
        steps_at_look_ = generator_->steps;
        // A generator may see a period sooner than the theorem does. A limit on heaps is held to the theorem, so that
        // what a given limit proves does not depend on the method.
        const std::optional<Period> period = generator_->prove(store_);
        if (period && heaps_for_proof(game_, *period) <= proof_limit_) values_.period = period;
    }

    const Game& game_;
    const Integer& last_heap_;
    PeriodSearch search_;
    const Options& options_;
    Values& values_;
    ValueStore& store_;
    std::unique_ptr<Generator> generator_;
    std::uint64_t needed_;
    std::uint64_t proof_limit_;
    bool memory_ran_out_ = false;
    std::uint64_t heaps_at_look_ = 0;
    std::uint64_t steps_at_look_ = 0;
};

}  // namespace

std::uint64_t heaps_for_proof(const Game& game, Period period) {
    if (const auto* rules = game.subtraction()) return period.preperiod + period.length + rules->window();
    return 2 * std::max<std::uint64_t>(period.preperiod, 1) + 2 * period.length + game.octal()->digits;
}

Values find_values(const Game& game, const Integer& last_heap, PeriodSearch search, const Options& options) {
    Values values(options.max_memory);
    const SubtractionRules* rules = game.subtraction();
    if (rules != nullptr && rules->fixed && rules->fixed->size() == 1) {
        values.interval = rules->fixed->front();
        values.period = {0, values.interval->first + values.interval->last};
    } else if (rules != nullptr && !rules->fixed && rules->is_nim()) {
        values.nim = true;
    } else {
        announce_method(options, rules != nullptr ? "Each value is the least that no take reaches."
                                                  : "Splits are examined by the sparse-space method.");
        ValueSearch(game, last_heap, search, options, values).run();
        return values;
    }
    announce_method(options, "A formula gives every value.");
    return values;
}

}  // namespace stones::grundy
