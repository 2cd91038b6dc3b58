// Reading a text of any size a character at a time, with little memory and without holding its file open, so that a
// merge can read thousands of shards side by side.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

namespace stones {

/// A copy goes on from the same place by itself.
class TextCursor {
public:
    static constexpr int end = -1;

    /// A pipe, or a file in UTF-16, is read whole, up to `max_bytes`. Throws IoError.
    static TextCursor of_file(const std::string& path, std::uint64_t max_bytes);
    static TextCursor of_text(std::string name, std::string text);

    int peek() { return at_ < buffer_->size() || refill() ? static_cast<unsigned char>((*buffer_)[at_]) : end; }
    int get() {
        const int c = peek();
        if (c != end) ++at_;
        if (c == '\n') ++line_;
        return c;
    }
    /// Skips white space, and peeks.
    int peek_past_space();

    /// The name, fit to print.
    [[nodiscard]] std::string name() const;
    /// "part.csv, line 7".
    [[nodiscard]] std::string place() const;
    [[nodiscard]] std::uint64_t line() const { return line_; }

private:
    bool refill();

    std::string path_;
    bool whole_ = false;  // Whether the buffer holds all of the text.
    std::shared_ptr<const std::string> buffer_ = std::make_shared<const std::string>();
    std::uint64_t next_offset_ = 0;
    std::size_t at_ = 0;
    std::uint64_t line_ = 1;
};

}  // namespace stones
