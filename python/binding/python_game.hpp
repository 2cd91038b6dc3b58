// A game that is a Python object. Everything here needs the lock of the interpreter.
#pragma once

#include <nanobind/nanobind.h>

#include "script/hosted_game.hpp"

namespace stones::python {

namespace nb = nanobind;

/// stones.Move, and with a weight stones.Chance.
struct Move {
    nb::object state;
    nb::object label;
    nb::object next;
    nb::object pay;
    nb::object weight = {};
};
struct Chance : Move {};

class PythonGame final : public script::HostedGame {
public:
    /// `rules` is a stones._games.Rules. `fixed` is what the flags set.
    PythonGame(const nb::object& rules, const std::map<std::string, std::string>& fixed, Meter& meter);

private:
    State start(const std::vector<Integer>& piles) override;
    void list_options(State state, Seat seat, std::vector<Option>& options) override;
    std::vector<std::string> option_labels(State state, Seat seat) override;
    Payoffs payoffs(State state, Seat seat) override;
    std::string words_for(State state) override;

    template <class Visit>
    void each_option(State state, Seat seat, const Visit& visit);
    State number(nb::handle state);
    Option option_of(const Move& move, Seat seat);

    nb::object rules_;
    nb::object moves_;
    nb::dict numbers_;
    std::vector<nb::handle> states_;  // The keys of numbers_.
    nb::dict effects_;
};

}  // namespace stones::python
