// From the words of a command line to Settings.
#pragma once

#include "commands/command.hpp"

namespace stones::cli {

/// Throws InputError for an unknown or incomplete flag, and for a word that belongs to none.
Settings parse_arguments(const commands::Command& command, std::vector<std::string> words);

}  // namespace stones::cli
