// The terminal and the signals: colour, progress, notes, typed lines and Ctrl-C.
#pragma once

#include <atomic>

#include <stones/answer.hpp>

#include "base/output_file.hpp"

namespace stones::cli {

/// Installs the signal handlers. Ctrl-C, SIGTERM or SIGHUP sets the flag; if the work has not stopped a moment later,
/// or a second signal comes, the process ends there with status 130.
const std::atomic<bool>& watch_signals();

/// Standard output or standard error, with notes on standard error and lines from standard input.
class Terminal final : public Console {
public:
    Terminal(int descriptor, bool quiet);

    void write(std::string_view text) override;
    void flush() override { stream_.flush(); }
    void note(std::string_view sentence) override;
    [[nodiscard]] bool has_colour() const override;
    std::optional<std::string> read_line() override;
    [[nodiscard]] bool echoes() const override;
    [[nodiscard]] bool has_unicode() const override;

private:
    OutputFile stream_;
    bool is_screen_;
    bool quiet_;
};

void print_error(std::string_view text);

/// Keeps one line on stderr up to date, when it is a terminal and the work has lasted. Safe from any thread.
void show_progress(const Progress& progress);
void clear_progress();

}  // namespace stones::cli
