// The whole program as one call: any command's answer, in any of its formats.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <stones/options.hpp>
#include <stones/rules.hpp>
#include <stones/sink.hpp>

namespace stones {

/// Where `play` talks with the people at the table.
class Console : public Sink {
public:
    /// Empty at the end of the input.
    virtual std::optional<std::string> read_line() = 0;
    /// Whether it shows what is typed by itself, as a terminal does.
    [[nodiscard]] virtual bool echoes() const { return false; }
    [[nodiscard]] virtual bool has_unicode() const { return false; }
};

/// Does what `stones COMMAND` does, and throws the errors of error.hpp where that prints one.
///
/// The settings are the command's flags without their dashes; a switch has an empty value, and an operand has the key
/// "file" or "name". Those that set a limit replace that part of `options`. With "output", the document goes to that
/// file and the sink gets only notes. Without a console, `play` ends at the first move of a person.
void answer(std::string_view command, const Settings& settings, Format format, Sink& sink, const Options& options = {},
            Console* console = nullptr);

}  // namespace stones
