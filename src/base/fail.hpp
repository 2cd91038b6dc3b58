// Throwing an error with a formatted message.
#pragma once

#include <fmt/format.h>

#include <stones/error.hpp>

namespace stones {

/// fail<LimitError>("the pile {} is too large", pile). Pass users' text through quoted() first.
template <class Kind = InputError, class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
    throw Kind(fmt::format(format, std::forward<Args>(args)...));
}

/// The same about one setting. `where` is its flag, which more words may follow, or a place in a file.
template <class Kind = InputError, class... Args>
[[noreturn]] void fail_on(std::string_view where, fmt::format_string<Args...> format, Args&&... args) {
    throw Kind(fmt::format(format, std::forward<Args>(args)...),
               std::string(where.starts_with("--") ? where.substr(2, where.find(' ') - 2) : ""));
}

}  // namespace stones
