// One call of answer(), made from Python.
#pragma once

#include <thread>

#include "channel.hpp"
#include "commands/host.hpp"
#include "python_game.hpp"

namespace stones::python {

class Call {
public:
    /// The form is "fields" (JSON with its numbers tagged), "part" (of a page), or "asked" (as the settings say).
    /// `rules` is None or as for PythonGame. `data` is as in Host.
    Call(std::string command, const std::vector<std::pair<std::string, std::string>>& settings, const std::string& form,
         nb::object rules, std::optional<std::string> data);
    ~Call() { close(); }
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;

    /// The next piece of the answer, or None after the last. The listener has note(), progress(), show() and ask().
    nb::object read(const nb::object& listener);
    void close();

    // For errands.
    nb::object rules;
    std::unique_ptr<PythonGame> game;
    nb::handle listener;

private:
    void run_errand(const std::function<void()>& errand);

    std::shared_ptr<Channel> channel_ = std::make_shared<Channel>();
    std::exception_ptr failure_;
    bool is_over_ = false;
    std::thread worker_;
};

}  // namespace stones::python
