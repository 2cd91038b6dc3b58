// Asking about a script through the library.
#pragma once

#include <nlohmann/json.hpp>

#include <stones/answer.hpp>

#include "support/program.hpp"
#include "support/test.hpp"

namespace stones::test {

inline nlohmann::json answer_of(std::string_view command, const Settings& settings, const Options& options = {}) {
    StringSink sink;
    answer(command, settings, Format::json, sink, options);
    return nlohmann::json::parse(sink.text);
}

inline nlohmann::json asked(const std::string& script, std::string_view command = "solve", Settings settings = {},
                            const Options& options = {}) {
    const Folder folder;
    folder.write("g.lua", script);
    settings.emplace("rules", folder.path("g.lua"));
    return answer_of(command, settings, options);
}

using Strings = std::vector<std::string>;

}  // namespace stones::test
