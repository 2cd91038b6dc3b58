// stones._core. The package in python/stones is its only user.
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "base/text.hpp"
#include "call.hpp"

namespace stones::python {
namespace {

void raise_as(const char* kind, const std::string& message, const std::string& setting) {
    const nb::object type = nb::module_::import_("stones._errors").attr(kind);
    std::vector<std::string> lines;
    for (const std::string_view line : split(message, '\n')) lines.push_back(printable(line));
    PyErr_SetObject(type.ptr(), type(join(lines, "\n"), setting).ptr());
}

void translate(const std::exception_ptr& failure, void* /*payload*/) {
    try {
        std::rethrow_exception(failure);
    } catch (const Error& error) {
        const ErrorCode code = error.code();
        raise_as(code == ErrorCode::input ? "InputError"
                 : code == ErrorCode::io  ? "FileError"
                                          : "LimitError",
                 error.what(), error.setting());
    }
}

void define(nb::module_& module) {
    using namespace nb::literals;
    nb::set_leak_warnings(false);
    nb::register_exception_translator(translate);
    module.attr("version") = STONES_VERSION;
    module.def("commands", [] {
        StringSink sink;
        commands::write_commands(sink);
        return sink.text;
    });

    nb::class_<Call>(module, "Call")
        .def(nb::init<std::string, const std::vector<std::pair<std::string, std::string>>&, const std::string&,
                      nb::object, std::optional<std::string>>(),
             "command"_a, "settings"_a, "form"_a, "rules"_a.none(), "data"_a.none())
        .def("read", &Call::read)
        .def("close", &Call::close);

    nb::class_<Move>(module, "Move",
                     "A choice. The seat `next` moves then, or else the following one. `pay` is a number for the "
                     "mover, or one for each seat.",
                     nb::is_final())
        .def(
            "__init__",
            [](Move* self, nb::object state, nb::object label, nb::object next, nb::object pay) {
                new (self) Move{std::move(state), std::move(label), std::move(next), std::move(pay)};
            },
            "state"_a.none(), "label"_a = nb::none(), nb::kw_only(), "next"_a = nb::none(), "pay"_a = nb::none())
        .def_ro("state", &Move::state)
        .def_ro("label", &Move::label)
        .def_ro("next", &Move::next)
        .def_ro("pay", &Move::pay);

    nb::class_<Chance>(
        module, "Chance",
        "A fall of the dice, in proportion to its weight. The seat `next` moves then, or else the same one.",
        nb::is_final())
        .def(
            "__init__",
            [](Chance* self, nb::object weight, nb::object state, nb::object label, nb::object next, nb::object pay) {
                new (self)
                    Chance{{std::move(state), std::move(label), std::move(next), std::move(pay), std::move(weight)}};
            },
            "weight"_a, "state"_a.none(), "label"_a = nb::none(), nb::kw_only(), "next"_a = nb::none(),
            "pay"_a = nb::none())
        .def_ro("weight", &Chance::weight)
        .def_ro("state", &Chance::state)
        .def_ro("label", &Chance::label)
        .def_ro("next", &Chance::next)
        .def_ro("pay", &Chance::pay);
}

}  // namespace
}  // namespace stones::python

NB_MODULE(_core, module) { stones::python::define(module); }
