// Collects the entries of a file, whatever its format, and makes a chain of them once its rows add up.
#pragma once

#include "base/fail.hpp"
#include "chance/chain_data.hpp"

namespace stones::chance {

/// The file being read.
struct Source {
    std::string name;  ///< Printable.
    const ChainFormat& format;
    const Options& options;

    template <class Kind = InputError, class... Args>
    [[noreturn]] void fail_at(std::size_t line, fmt::format_string<Args...> message, Args&&... args) const {
        fail<Kind>("{}, line {}: {}", name, line, fmt::format(message, std::forward<Args>(args)...));
    }

    /// A size that the file claims. One that could not be held is a LimitError.
    [[nodiscard]] std::size_t claimed_size(std::string_view word, std::size_t line) const;
    /// A state's number among `count` that start at `first`.
    [[nodiscard]] State state_numbered(std::string_view word, State first, std::size_t count, std::size_t line) const;
    /// An empty cell is 0.
    [[nodiscard]] Weight reward_in(std::string_view cell, std::size_t line) const;
};

/// A matrix leaves open whether steps start in its rows; a list of steps does not.
enum class Direction { open, stated };

class Entries {
public:
    explicit Entries(const Source& source) : source_(source) {}

    /// For the reader to fill in: the names, before their states are added, the numbering and the labels.
    ChainData chain;

    void reserve(std::size_t entries);
    /// An empty cell is 0. A cell that is no number, or is negative, is an InputError.
    void add(State row, State column, std::string_view cell, std::size_t line);
    /// The same with a reward, which every entry must then have.
    void add(State row, State column, std::string_view cell, std::string_view reward, std::size_t line);
    /// Notes are held until the reading succeeds, since another reading may be tried in its place.
    void note(std::string sentence) { notes_.push_back(std::move(sentence)); }

    /// `form` is what the file was taken for: "a matrix with named rows".
    /// `complete` may add to the chain once its moves are in order.
    Chain finish(std::size_t states, Direction direction, std::string_view form,
                 const std::function<void(ChainData&)>& complete = nullptr) &&;

private:
    void watch_marks(std::string_view cell, std::size_t line);
    [[nodiscard]] bool reads_by_columns(std::size_t states, Direction direction);
    void sort_into_rows(std::size_t states);
    void settle_rows(std::string_view row_word);

    const Source& source_;
    std::vector<State> rows_;
    std::vector<State> lines_;
    std::vector<std::string> notes_;
    bool noted_missing_ = false;
    // Counts and rewards such as 1,250 or 1.250 have no sum to tell a decimal mark from a thousands mark.
    std::optional<std::pair<std::string, std::size_t>> doubtful_comma_;
    std::optional<std::pair<std::string, std::size_t>> doubtful_point_;
    bool has_decimal_comma_ = false;
};

}  // namespace stones::chance
