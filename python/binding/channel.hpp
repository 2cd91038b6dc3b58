// The link between a thread that works out an answer and the Python thread that waits for it. The worker never touches
// Python: what needs the interpreter is handed over as an errand. So signals, tracebacks and thread-local state are
// the caller's own, and the lock of the interpreter is free in between.
#pragma once

#include <condition_variable>
#include <mutex>
#include <utility>
#include <vector>

#include <stones/options.hpp>

namespace stones::python {

class Channel {
public:
    struct News {
        std::string text;
        std::vector<std::string> notes;
        const std::function<void()>* errand = nullptr;
        bool is_over = false;
        std::exception_ptr failure;
        std::string unit;
        std::uint64_t done = 0;
        std::uint64_t total = 0;
    };

    // For the worker. Those that wait throw Interrupted once it is cancelled.
    void write(std::string_view text);
    void flush();
    void note(std::string_view sentence);
    void report(const Progress& progress);
    void send(const std::function<void()>& errand);
    void finish(std::exception_ptr failure);

    // For the caller.
    /// Waits for something to do, but no longer than a moment.
    News wait();
    void errand_done(std::exception_ptr failure);
    /// Whether the worker ended within a moment.
    bool cancel();

    std::atomic<bool> cancelled = false;

private:
    void hand_over(bool is_due);

    std::string written_;  // The worker's own, so that most writes take no lock.
    std::mutex mutex_;
    std::condition_variable changed_;
    News news_;
    bool is_due_ = false;
    bool awaits_errand_ = false;
    std::exception_ptr errand_failure_;
};

}  // namespace stones::python
