#include "sweep/label.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace stones {

std::string whole_label(const Sweep& sweep) {
    std::vector<std::string> words;
    for (const auto& [key, value] : sweep.settings())
        words.push_back(value.empty() ? key : fmt::format("{}={}", key, value));
    return join(words, " ");
}

std::string shard_label(const Sweep& sweep) {
    const Shard shard = sweep.shard();
    return shard.count == 1 ? whole_label(sweep)
                            : fmt::format("{} shard={}/{}", whole_label(sweep), shard.index, shard.count);
}

Settings settings_of_label(std::string_view label) {
    Settings settings;
    for (const std::string_view word : split(label, ' ')) {
        const std::size_t equals = word.find('=');
        settings.emplace(word.substr(0, equals), equals == std::string_view::npos ? "" : word.substr(equals + 1));
    }
    return settings;
}

std::string label_as_flags(std::string_view label) {
    std::vector<std::string> flags;
    for (const auto& [key, value] : settings_of_label(label)) {
        flags.push_back(fmt::format("--{}{}{}", key, value.empty() ? "" : " ", value));
    }
    return printable(join(flags, " "));
}

}  // namespace stones
