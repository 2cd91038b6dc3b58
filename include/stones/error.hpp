// What the library throws. Each message is one or two lines that name the cause and the cure, in the words of the
// command line's flags. Messages may be reworded in any release, so a program should go by code() and setting().
#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace stones {

enum class ErrorCode {
    other,
    io,
    input,
    memory_limit,  ///< Options::max_memory.
    work_limit,    ///< Options::max_work.
    search_limit,  ///< Options::search.
    fixed_limit,   ///< One that no option raises.
    interrupted,
};

/// The base of every exception of this library.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
    Error(const std::string& message, std::string setting, ErrorCode code = ErrorCode::other)
        : std::runtime_error(message), setting_(std::move(setting)), code_(code) {}

    [[nodiscard]] ErrorCode code() const { return code_ == ErrorCode::other ? usual_code() : code_; }
    /// The key of Settings that it is about, such as "max-take". Empty when there is no single one.
    [[nodiscard]] const std::string& setting() const { return setting_; }

private:
    [[nodiscard]] virtual ErrorCode usual_code() const { return ErrorCode::other; }

    std::string setting_;
    ErrorCode code_ = ErrorCode::other;
};

/// Reading or writing a file failed.
class IoError : public Error {
    using Error::Error;
    [[nodiscard]] ErrorCode usual_code() const override { return ErrorCode::io; }
};

/// The question is malformed or contradicts itself.
class InputError : public Error {
    using Error::Error;
    [[nodiscard]] ErrorCode usual_code() const override { return ErrorCode::input; }
};

/// The question is sound, but answering it would pass a stated limit.
class LimitError : public Error {
    using Error::Error;
    [[nodiscard]] ErrorCode usual_code() const override { return ErrorCode::fixed_limit; }
};

/// The caller set Options::cancel.
class Interrupted : public Error {
public:
    Interrupted() : Error("interrupted", {}, ErrorCode::interrupted) {}
};

}  // namespace stones
