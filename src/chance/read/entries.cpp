#include "chance/read/entries.hpp"

#include <charconv>
#include <utility>

#include "base/meter.hpp"
#include "base/text.hpp"
#include "chance/read/names.hpp"
#include "chance/read/table.hpp"

namespace stones::chance {
namespace {

// A row this near to 1 is rescaled. The margin lets 0.33333 three times over pass, whatever the rounding of the sum.
constexpr double row_tolerance = 1e-5 + 1e-13;

bool is_near_one(const ExtendedFloat& sum) { return std::abs(sum.to_double() - 1) <= row_tolerance; }

bool all_sum_to_one(std::span<const State> groups, std::span<const Weight> weights, std::size_t states) {
    std::vector<ExtendedFloat> sums(states);
    for (std::size_t i = 0; i < groups.size(); ++i) sums[groups[i]] += weights[i].rounded();
    return std::ranges::all_of(sums, [](const ExtendedFloat& sum) { return sum.is_zero() || is_near_one(sum); });
}

// Puts fractions in place of their roundings, if the row then sums to exactly 1.
bool restore_fractions(std::span<Weight> row, std::vector<Weight>& scratch) {
    scratch.clear();
    for (std::size_t i = 0; i < row.size(); ++i) {
        std::optional<Weight> fraction = row[i].unrounded();
        if (!fraction) continue;
        if (scratch.empty()) scratch.assign(row.begin(), row.end());
        scratch[i] = std::move(*fraction);
    }
    if (scratch.empty() || !Weight::sum_to_one(scratch)) return false;
    std::ranges::move(scratch, row.begin());
    return true;
}

std::string sum_in_words(std::span<const Weight> row) {
    const Rational sum = exact_sum(row);
    const Rational excess = sum - 1;
    if (abs(excess) > 1e-9) return Quantity(sum).decimal(10);
    return fmt::format("1 {} {}", excess < 0 ? '-' : '+', Quantity(Rational(abs(excess))).decimal(2));
}

}  // namespace

std::size_t Source::claimed_size(std::string_view word, std::size_t line) const {
    if (kind_of(word) != CellKind::whole) fail_at(line, "{} should be a size, in digits", quoted(word));
    std::size_t size = 0;
    if (std::from_chars(word.data(), word.data() + word.size(), size).ec != std::errc() || size > max_states) {
        fail_at<LimitError>(line, "the size {} is more than {}, which is the limit", quoted(word), grouped(max_states));
    }
    return size;
}

State Source::state_numbered(std::string_view word, State first, std::size_t count, std::size_t line) const {
    State number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (error != std::errc() || end != word.data() + word.size() || number < first || number - first >= count) {
        fail_at(line, "there is no state {}; they are numbered from {} to {}", quoted(word), first, first + count - 1);
    }
    return number - first;
}

Weight Source::reward_in(std::string_view cell, std::size_t line) const {
    if (cell.empty() || cell == "-") return {};
    std::optional<Weight> reward;
    try {
        reward = Weight::parse(cell, "the reward");
    } catch (const LimitError& error) {
        fail_at<LimitError>(line, "{}", error.what());
    }
    if (!reward) fail_at(line, "the reward {} is not a number; write one such as -1, 2.5 or 1/3", quoted(cell));
    return *reward;
}

void Entries::reserve(std::size_t entries) {
    rows_.reserve(entries);
    lines_.reserve(entries);
    chain.moves.to.reserve(entries);
    chain.weights.reserve(entries);
}

void Entries::watch_marks(std::string_view cell, std::size_t line) {
    const std::size_t mark = cell.find_first_of(",.");
    if (mark == std::string_view::npos) return;
    if (mark == 0 || mark > 3 || cell.front() == '0' || cell.size() != mark + 4) {
        has_decimal_comma_ |= cell[mark] == ',';
    } else if (auto& doubtful = cell[mark] == ',' ? doubtful_comma_ : doubtful_point_; !doubtful) {
        doubtful.emplace(cell, line);
    }
}

void Entries::add(State row, State column, std::string_view cell, std::size_t line) {
    if (cell.empty() || cell == "0") return;
    if (is_missing(cell)) {
        if (!std::exchange(noted_missing_, true)) note(fmt::format("{} is read as 0", quoted(cell)));
        return;
    }
    std::optional<Weight> weight;
    try {
        weight = Weight::parse(cell, "the entry");
    } catch (const LimitError& error) {
        source_.fail_at<LimitError>(line, "{}", error.what());
    }
    if (!weight || weight->is_negative()) {
        source_.fail_at(line, "the entry {} in row {}, column {}, is {}; write a probability such as 0.25, 1/4 or 25%",
                        quoted(cell), quoted(chain.name(row)), quoted(chain.name(column)),
                        weight ? "negative" : "not a number");
    }
    if (weight->is_zero()) return;
    if (source_.format.normalize) watch_marks(cell, line);
    has_decimal_comma_ |= !source_.format.normalize && cell.find(',') != std::string_view::npos;
    if (rows_.size() % (1 << 16) == 0) {
        checkpoint(source_.options, {"entries", rows_.size(), 0});
        require_room_for_chain(source_.options, 0, static_cast<double>(rows_.size()), source_.name);
    }
    rows_.push_back(row);
    lines_.push_back(static_cast<State>(line));
    chain.moves.to.push_back(column);
    chain.weights.push_back(std::move(*weight));
}

void Entries::add(State row, State column, std::string_view cell, std::string_view reward, std::size_t line) {
    add(row, column, cell, line);
    watch_marks(reward.substr(reward.starts_with('-') ? 1 : 0), line);
    chain.move_rewards.resize(chain.weights.size(), source_.reward_in(reward, line));
}

bool Entries::reads_by_columns(std::size_t states, Direction direction) {
    const ChainFormat& format = source_.format;
    if (format.by != ChainFormat::By::detect) return format.by == ChainFormat::By::columns;
    if (direction == Direction::stated || all_sum_to_one(rows_, chain.weights, states) ||
        !all_sum_to_one(chain.moves.to, chain.weights, states)) {
        return false;
    }
    note(format.normalize
             ? "its columns sum to 1, but --normalize rescales its rows; add --by columns if a step starts in a column"
             : "only its columns sum to 1, so a step starts in a column; --by rows|columns settles it");
    return !format.normalize;
}

void Entries::sort_into_rows(std::size_t states) {
    Digraph sorted = digraph_of(states, [&](const auto& add) {
        for (State entry = 0; entry < rows_.size(); ++entry) add(rows_[entry], entry);
    });
    const auto permute = [&](auto& values) {
        auto unsorted = std::exchange(values, {});
        values.reserve(unsorted.size());
        for (const State entry : sorted.to) values.push_back(std::move(unsorted[entry]));
    };
    if (!std::ranges::is_sorted(rows_)) {
        permute(lines_);
        permute(chain.moves.to);
        permute(chain.weights);
        if (!chain.move_rewards.empty()) permute(chain.move_rewards);
    }
    chain.moves.first = std::move(sorted.first);
}

void Entries::settle_rows(std::string_view row_word) {
    std::vector<Weight> scratch;
    std::size_t rescaled = 0;
    State first_rescaled = 0;
    for (State state = 0; state < chain.moves.size(); ++state) {
        if (state % (1 << 12) == 0) checkpoint(source_.options, {"rows", state, chain.moves.size()});
        const auto row = std::span(chain.weights).subspan(chain.moves.first[state], chain.moves.row(state).size());
        if (row.empty() || restore_fractions(row, scratch) || source_.format.normalize || Weight::sum_to_one(row))
            continue;
        if (!is_near_one(rounded_sum(row))) {
            const std::optional<std::string> twins = case_twins(chain.names, "states");
            source_.fail_at(lines_[chain.moves.first[state]],
                            "{} {} sums to {}, not 1; correct it, or add --normalize if these are weights or counts{}",
                            row_word, quoted(chain.name(state)), sum_in_words(row), twins ? ". " + *twins : "");
        }
        if (rescaled++ == 0) first_rescaled = state;
    }
    if (rescaled == 0) return;
    note(fmt::format("{} {} sums to {}, and was rescaled to 1{}", row_word, quoted(chain.name(first_rescaled)),
                     sum_in_words(chain.row(first_rescaled)),
                     rescaled == 1 ? "" : fmt::format(", as with {}", counted(rescaled - 1, "other"))));
}

Chain Entries::finish(std::size_t states, Direction direction, std::string_view form,
                      const std::function<void(ChainData&)>& complete) && {
    if (states == 0) fail("{} has no states; give a matrix, or lines of from,to,probability", source_.name);
    require_room_for_chain(source_.options, static_cast<double>(states), static_cast<double>(rows_.size()),
                           source_.name);
    if (const auto& doubtful = has_decimal_comma_ ? doubtful_point_ : doubtful_comma_) {
        source_.fail_at(doubtful->second, "the {} in {} may mark decimals or thousands; write a {}, or no mark",
                        has_decimal_comma_ ? "point" : "comma", quoted(doubtful->first),
                        has_decimal_comma_ ? "comma, as elsewhere in the file" : "point");
    }
    const bool by_columns = reads_by_columns(states, direction);
    if (by_columns) rows_.swap(chain.moves.to);
    sort_into_rows(states);
    settle_rows(by_columns ? "column" : "row");
    if (complete) complete(chain);
    if (auto twins = case_twins(chain.names, "states")) note(std::move(*twins));
    if (const auto starts = chain.labels.find("init"); starts != chain.labels.end() && starts->second.size() > 1) {
        note(fmt::format("{} states are labelled init; the first, {}, is the start unless --start names another",
                         grouped(starts->second.size()), chain.name(starts->second.front())));
    }
    const std::string_view way = by_columns                     ? ", where a step starts in a column"
                                 : direction == Direction::open ? ", where a step starts in a row"
                                                                : "";
    chain.reading = fmt::format("{} was read as {}{}{}.", source_.name, form, way,
                                source_.format.normalize ? ", with its entries as weights" : "");
    for (const std::string& sentence : notes_) {
        if (source_.format.on_note) source_.format.on_note(source_.name + ": " + sentence);
    }
    return std::move(chain).sealed();
}

}  // namespace stones::chance
