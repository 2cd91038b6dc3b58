#include "python_game.hpp"

#include <nanobind/stl/string.h>

#include "base/fail.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"

namespace stones::python {
namespace {

std::string shown(nb::handle value) { return nb::cast<std::string>(nb::str(value)); }

bool is_list(nb::handle value) { return !nb::isinstance<nb::str>(value) && nb::hasattr(value, "__iter__"); }

Rational fraction_of(nb::handle value, std::string_view what) {
    if (nb::isinstance<nb::float_>(value)) return script::fraction_meant(nb::cast<double>(value), what);
    if (nb::isinstance<nb::bool_>(value)) return nb::cast<bool>(value) ? 1 : 0;
    if (auto number = try_rational(shown(value), what)) return *number;
    fail("{} is {}, which is not a number", what, quoted(shown(value)));
}

Payoffs payoffs_of(nb::handle list, int players, std::string_view what) {
    if (!is_list(list))
        fail("{} must be a list with a number for each of the {} seats, and not {}", what, players,
             quoted(shown(list)));
    Payoffs payoffs;
    for (const nb::handle item : list) payoffs.push_back(fraction_of(item, what));
    if (std::ssize(payoffs) != players)
        fail("{} has {}, and there must be one for each of the {} seats", what, counted(payoffs.size(), "number"),
             players);
    return payoffs;
}

script::Declarations declarations_of(const nb::object& rules, const std::map<std::string, std::string>& fixed) {
    const auto text_of = [&](const char* name, const char* absent) {
        const auto given = fixed.find(name);
        return given != fixed.end() ? given->second : shown(rules.attr("setting")(name, absent));
    };
    script::Declarations declared = script::read_declarations(text_of, !rules.attr("payoffs").is_none());
    if (declared.has_payoffs && fixed.contains("payoff"))
        fail_on("--payoff", "--payoff does not go with a game that has a function payoffs; leave it out");
    if (const nb::object endless = rules.attr("endless"); !endless.is_none())
        declared.endless = payoffs_of(endless, declared.players, "endless");
    declared.moves_need_seat = nb::cast<bool>(rules.attr("moves_need_seat"));
    return declared;
}

}  // namespace

PythonGame::PythonGame(const nb::object& rules, const std::map<std::string, std::string>& fixed, Meter& meter)
    : HostedGame(declarations_of(rules, fixed), meter), rules_(rules), moves_(rules.attr("moves")) {}

State PythonGame::number(nb::handle state) {
    if (PyObject* const known = PyDict_GetItemWithError(numbers_.ptr(), state.ptr()))
        return static_cast<State>(PyLong_AsUnsignedLong(known));
    if (PyErr_Occurred() != nullptr) {
        const nb::python_error error;
        if (!error.matches(PyExc_TypeError)) throw error;
        fail("the state {} cannot be hashed; use tuples, strings, numbers or frozen dataclasses", quoted(shown(state)));
    }
    numbers_[state] = states_.size();
    states_.push_back(state);
    return static_cast<State>(states_.size() - 1);
}

State PythonGame::start(const std::vector<Integer>& piles) {
    nb::list sizes;
    for (const Integer& pile : piles) sizes.append(nb::steal(PyLong_FromString(pile.get_str(16).c_str(), nullptr, 16)));
    return number(rules_.attr("start")(*sizes));
}

// visit(state, extras), where the extras may be null.
template <class Visit>
void PythonGame::each_option(State state, Seat seat, const Visit& visit) {
    static const nb::handle move_type = nb::type<Move>();
    static const nb::handle chance_type = nb::type<Chance>();
    // Moves that are not written in Python would never look at Ctrl-C.
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    const nb::object options = moves_(states_[state], seat + 1);
    if (options.is_none()) return;
    for (const nb::handle option : options) {
        if (option.type().is(move_type)) {
            const Move* const move = nb::inst_ptr<Move>(option);
            visit(move->state, move);
        } else if (!option.type().is(chance_type)) {
            visit(option, nullptr);
        } else if (const Move* const chance = nb::inst_ptr<Chance>(option);
                   nb::isinstance<nb::str>(chance->weight) ? fraction_of(chance->weight, "a weight") != 0
                                                           : chance->weight.not_equal(nb::int_(0))) {
            visit(chance->state, chance);
        }
    }
}

PythonGame::Option PythonGame::option_of(const Move& move, Seat seat) {
    const int players = declared().players;
    Option option{.state = number(move.state), .by_chance = move.weight.is_valid(), .pays = !move.pay.is_none()};
    if (!move.next.is_none()) {
        int next = 0;
        if (!nb::try_cast(move.next, next) || next < 1 || next > players)
            fail("next is {}, and must be a seat from 1 to {}", quoted(shown(move.next)), players);
        option.next = next - 1;
    }
    if (!option.by_chance && !option.pays) return option;
    const nb::object weight = option.by_chance ? move.weight : nb::int_(1);
    const bool pays_all = option.pays && is_list(move.pay);
    const nb::object pay = pays_all ? nb::tuple(move.pay) : move.pay;
    const nb::object key = option.pays ? nb::make_tuple(weight, pay, seat) : weight;
    if (PyObject* const known = PyDict_GetItem(effects_.ptr(), key.ptr())) {
        option.effect = static_cast<std::uint32_t>(PyLong_AsUnsignedLong(known));
        return option;
    }
    Payoffs payment = pays_all ? payoffs_of(pay, players, "pay") : Payoffs(players);
    if (option.pays && !pays_all) payment[seat] = fraction_of(pay, "pay");
    option.effect = effect(fraction_of(weight, "a weight"), std::move(payment));
    effects_[key] = option.effect;
    return option;
}

void PythonGame::list_options(State state, Seat seat, std::vector<Option>& options) {
    each_option(state, seat, [&](nb::handle after, const Move* extras) {
        options.push_back(extras != nullptr ? option_of(*extras, seat) : Option{number(after)});
    });
}

std::vector<std::string> PythonGame::option_labels(State state, Seat seat) {
    std::vector<std::string> labels;
    each_option(state, seat, [&](nb::handle after, const Move* extras) {
        labels.push_back(
            shown(extras != nullptr && !extras->label.is_none() ? extras->label : rules_.attr("describe")(after)));
    });
    return labels;
}

Payoffs PythonGame::payoffs(State state, Seat seat) {
    return payoffs_of(rules_.attr("payoffs")(states_[state], seat + 1), declared().players, "what payoffs returns");
}

std::string PythonGame::words_for(State state) { return shown(rules_.attr("describe")(states_[state])); }

}  // namespace stones::python
