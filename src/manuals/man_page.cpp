#include <fmt/format.h>

#include <map>

#include "base/text.hpp"
#include "commands/command.hpp"
#include "manuals/manuals.hpp"

namespace stones::cli {
namespace {

using namespace commands;

std::string roff(std::string_view text) {
    std::string escaped = "\\&";
    for (const char c : text) {
        escaped += c == '-' ? "\\-" : c == '\\' ? "\\e" : c == '\'' ? "\\(aq" : c == '^' ? "\\(ha" : std::string(1, c);
    }
    return escaped;
}

std::string flag_entry(const Flag& flag) {
    const std::string value = flag.arity == Arity::optional_value ? "[" + flag.value + "]" : flag.value;
    return fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(flag.name), roff(value), roff(flag.help));
}

std::string flag_entries(const FlagGroup& group) {
    std::string text;
    for (const Flag& flag : group.flags) {
        if (flag.name != "--format") text += flag_entry(flag);
    }
    return text;
}

// A group of flags that several commands share is set out once, under the first of them.
std::string command_section(const Command& command, std::map<std::string, std::string>& first_users) {
    std::string text =
        fmt::format(".SS stones {} {}\n{}.\n.PP\n.EX\n", command.name, roff(command.operands), roff(command.summary));
    for (const std::string& example : command.examples) text += roff(example) + "\n";
    text += ".EE\n" + flag_entry(all_flags(command).back().flags.front());
    for (const FlagGroup& group : command.groups) {
        const auto [first, is_new] = first_users.try_emplace(flag_entries(group), command.name);
        text += is_new ? first->first : fmt::format(".PP\n{}: as for \\fB{}\\fR.\n", roff(group.title), first->second);
    }
    return text;
}

}  // namespace

std::string man_page() {
    std::string text = ".TH STONES 1 \"\" \"stones " STONES_VERSION R"(" "User Commands"
.nh
.ad l
.SH NAME
stones \- exact answers for games played round a table
.SH SYNOPSIS
\fBstones\fR [\fICOMMAND\fR] \fIFLAGS\fR
.SH DESCRIPTION
Solves take-away games for any number of players, and games of chance round the same table.
With no command, \fBsolve\fR is meant. Seats count from 1.
Whole numbers may be typed 1000000, 1_000_000, 1e6 or 10\(ha6; payoffs and probabilities \-1, 0.5, 1/3 or 25%.
.SH COMMANDS
)";
    std::map<std::string, std::string> first_users;
    for (const Command& command : all_commands()) text += command_section(command, first_users);
    text += ".SH FLAGS OF ALL COMMANDS\n" + flag_entries(all_flags(all_commands().front()).back());
    return text + R"(.SH EXIT STATUS
0 answered; 1 reading or writing failed; 2 bad input; 3 a stated limit was reached; 130 interrupted.
.SH ENVIRONMENT
.TP
.B NO_COLOR
When set, text on a terminal has no colour.
.SH SEE ALSO
The manual, in \fIshare/doc/stones\fR under the prefix that holds this page.
)";
}

}  // namespace stones::cli
