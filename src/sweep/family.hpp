// The games of a sweep with --for: every value of each letter, the first letter varying slowest.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "stones/rules.hpp"

namespace stones {

class Family {
public:
    /// Each is "X=A..B". Throws InputError or LimitError.
    explicit Family(const std::vector<std::string>& ranges);

    [[nodiscard]] const std::string& letters() const { return letters_; }
    [[nodiscard]] std::uint64_t size() const { return size_; }
    /// Of the game at this place, from 0.
    [[nodiscard]] std::vector<std::int64_t> values_at(std::uint64_t place) const;

    /// The text with these values, which may be fewer than the letters, in the place of the first letters.
    [[nodiscard]] std::string filled(std::string_view text, const std::vector<std::int64_t>& values) const;
    /// "a = 1 and b = 2"
    [[nodiscard]] std::string in_words(const std::vector<std::int64_t>& values) const;

private:
    /// Games that differ only in the last letter.
    struct Run {
        std::uint64_t place;
        std::vector<std::int64_t> first_values;
    };

    void add_runs(std::vector<std::int64_t>& values);

    std::string letters_;
    std::vector<std::string> ranges_;
    std::vector<Run> runs_;
    std::uint64_t size_ = 0;
    std::uint64_t ranges_read_ = 0;
};

}  // namespace stones
