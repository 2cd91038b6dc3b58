#include "cli/terminal.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <mutex>
#include <utility>

#include "base/fail.hpp"
#include "base/text.hpp"

namespace stones::cli {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

std::atomic<bool> stop_requested = false;

struct ProgressLine {
    std::mutex mutex;
    std::string unit;
    Clock::time_point started;
    Clock::time_point next_draw = Clock::now() + 500ms;
    std::uint64_t done_at_start = 0;
    bool drawn = false;
} progress_line;

// Some work cannot look at the flag: a read from a terminal, or one long call into a library.
constexpr unsigned seconds_to_stop = 2;

extern "C" void on_stop_signal(int /*signal*/) {
    if (!stop_requested.exchange(true)) {
        alarm(seconds_to_stop);
        return;
    }
    constexpr std::string_view message = "\nstones: interrupted\n";
    [[maybe_unused]] const auto written = write(STDERR_FILENO, message.data(), message.size());
    _exit(130);
}

std::string time_left(double seconds) {
    if (seconds < 100) return fmt::format("{:.0f} s", seconds);
    return seconds < 6000 ? fmt::format("{:.0f} min", seconds / 60) : fmt::format("{:.1f} h", seconds / 3600);
}

void print_line(std::string_view text) {
    clear_progress();
    std::string line = "stones:";
    for (const std::string_view part : split(text, '\n')) line += fmt::format(" {}\n", printable(part));
    std::fputs(line.c_str(), stderr);
}

}  // namespace

const std::atomic<bool>& watch_signals() {
    struct sigaction action{};
    action.sa_handler = on_stop_signal;
    for (const int signal : {SIGINT, SIGTERM, SIGALRM}) sigaction(signal, &action, nullptr);
    // Under nohup it is ignored, and must stay so.
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
    // As failed writes, these two can be reported and cleaned up after.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    return stop_requested;
}

Terminal::Terminal(int descriptor, bool quiet)
    : stream_(descriptor, descriptor == STDOUT_FILENO ? "standard output" : "standard error"),
      is_screen_(isatty(descriptor) != 0),
      quiet_(quiet) {}

void Terminal::write(std::string_view text) {
    if (is_screen_) {
        clear_progress();
        const std::scoped_lock lock(progress_line.mutex);
        progress_line.next_draw = Clock::now() + 500ms;
    }
    stream_.write(text);
}

bool Terminal::echoes() const { return isatty(STDIN_FILENO) != 0; }

bool Terminal::has_unicode() const {
    if (!is_screen_) return false;
    for (const char* name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        const char* value = std::getenv(name);
        if (value != nullptr && *value != 0) return lower_case(value).find("utf") != std::string::npos;
    }
    return false;
}

// Empty at the end of the input, and when interrupted.
std::optional<std::string> Terminal::read_line() {
    // Endless input must not fill the memory.
    constexpr std::size_t longest_typed_line = 1 << 16;
    std::string line;
    for (int c = 0; (c = std::getchar()) != '\n'; line += static_cast<char>(c)) {
        if (stop_requested) return std::nullopt;
        if (std::ferror(stdin) != 0 && errno != EBADF)
            fail<IoError>("cannot read standard input: {}", std::strerror(errno));
        if (c == EOF) return line.empty() ? std::nullopt : std::optional(line);
        if (line.size() == longest_typed_line) fail("a line of input is far too long for a move; give one move a line");
    }
    return line;
}

bool Terminal::has_colour() const {
    const char* no_colour = std::getenv("NO_COLOR");
    const char* term = std::getenv("TERM");
    return is_screen_ && (no_colour == nullptr || *no_colour == 0) &&
           (term == nullptr || std::string_view(term) != "dumb");
}

void Terminal::note(std::string_view sentence) {
    if (!quiet_) print_line(sentence);
}

void print_error(std::string_view text) { print_line(text); }

void show_progress(const Progress& progress) {
    static const bool on_terminal = isatty(STDERR_FILENO) != 0;
    if (!on_terminal) return;
    ProgressLine& line = progress_line;
    const std::scoped_lock lock(line.mutex);
    const auto now = Clock::now();
    if (progress.unit != line.unit || progress.done < line.done_at_start) {
        line.unit = progress.unit;
        line.started = now;
        line.done_at_start = progress.done;
    }
    if (now < line.next_draw) return;
    line.next_draw = now + 200ms;
    std::string text = fmt::format("{} {}", grouped(progress.done), progress.unit);
    if (progress.total >= progress.done && progress.done > line.done_at_start) {
        const auto done = static_cast<double>(progress.done);
        const auto total = static_cast<double>(progress.total);
        const double seconds_each = std::chrono::duration<double>(now - line.started).count() /
                                    (done - static_cast<double>(line.done_at_start));
        text += fmt::format(", {:.0f}%, about {} left", 100 * done / total, time_left((total - done) * seconds_each));
    }
    std::fputs(fmt::format("\r{}\x1b[K", text).c_str(), stderr);
    line.drawn = true;
}

void clear_progress() {
    const std::scoped_lock lock(progress_line.mutex);
    if (std::exchange(progress_line.drawn, false)) std::fputs("\r\x1b[K", stderr);
}

}  // namespace stones::cli
