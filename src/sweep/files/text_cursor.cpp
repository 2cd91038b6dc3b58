#include "sweep/files/text_cursor.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "base/text_file.hpp"

namespace stones {

TextCursor TextCursor::of_text(std::string name, std::string text) {
    TextCursor cursor;
    cursor.path_ = std::move(name);
    cursor.whole_ = true;
    cursor.buffer_ = std::make_shared<const std::string>(std::move(text));
    return cursor;
}

TextCursor TextCursor::of_file(const std::string& path, std::uint64_t max_bytes) {
    struct stat status{};
    if (path != "-" && stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode)) {
        TextCursor cursor;
        cursor.path_ = path;
        cursor.refill();
        const std::string& start = *cursor.buffer_;
        if (start.starts_with("\xef\xbb\xbf")) cursor.at_ = 3;
        const bool wide = start.find('\0') != std::string::npos;
        const bool ends_lines_with_cr = start.find('\n') == std::string::npos && start.find('\r') != std::string::npos;
        if (!wide && !ends_lines_with_cr) return cursor;
    }
    return of_text(path == "-" ? "standard input" : path, read_text_file(path, max_bytes));
}

bool TextCursor::refill() {
    if (whole_) return false;
    std::string bytes(std::size_t{1} << 14, '\0');
    const int file = open(path_.c_str(), O_RDONLY | O_CLOEXEC);
    const ssize_t count = file < 0 ? -1 : pread(file, bytes.data(), bytes.size(), static_cast<off_t>(next_offset_));
    const int error = errno;
    if (file >= 0) close(file);
    if (count < 0) fail<IoError>("cannot read {}: {}", name(), std::strerror(error));
    bytes.resize(static_cast<std::size_t>(count));
    next_offset_ += bytes.size();
    buffer_ = std::make_shared<const std::string>(std::move(bytes));
    at_ = 0;
    return count > 0;
}

int TextCursor::peek_past_space() {
    while (peek() == ' ' || peek() == '\n' || peek() == '\r' || peek() == '\t') get();
    return peek();
}

std::string TextCursor::name() const { return printable(path_); }

std::string TextCursor::place() const { return fmt::format("{}, line {}", name(), line_); }

}  // namespace stones
