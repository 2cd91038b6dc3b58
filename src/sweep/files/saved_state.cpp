#include "sweep/files/saved_state.hpp"

#include <array>
#include <charconv>

#include "base/fail.hpp"
#include "base/text.hpp"

namespace stones {
namespace {

// Raise the version when the order of games, the dealing of shards or the rendering of a row changes.
constexpr std::string_view state_title = "stones sweep state ";
constexpr std::string_view state_version = "2";

[[noreturn]] void reject_state(std::string_view name) {
    fail("{} is damaged, or is not the saved state of a sweep; delete it to start afresh", name);
}

std::string_view after_word(std::string_view line, std::string_view word, std::string_view name) {
    if (!line.starts_with(word)) reject_state(name);
    return line.substr(word.size());
}

std::array<std::uint64_t, 4> four_numbers(std::string_view text, std::string_view name) {
    std::array<std::uint64_t, 4> numbers{};
    const std::vector<std::string_view> words = split(text, ' ');
    if (words.size() != numbers.size()) reject_state(name);
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const char* const first = words[i].data();
        const char* const last = first + words[i].size();
        const auto [end, error] = std::from_chars(first, last, numbers[i]);
        if (error != std::errc() || end != last) reject_state(name);
    }
    return numbers;
}

std::string check_line(std::string_view lines) { return fmt::format("check {}\n", hash_of(lines)); }

}  // namespace

std::uint64_t hash_of(std::string_view bytes, std::uint64_t hash) {
    for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return hash;
}

std::string state_text(const SavedState& state) {
    std::string text = fmt::format("{}{}\nsweep {}\nformat {}\nplace {} {} {} {:d}\n", state_title, state_version,
                                   state.label, state.format, state.games, state.bytes, state.hash, state.finished);
    for (const SweepRecord& record : state.records) {
        text += fmt::format("record {} {} {} {}\n", record.sets, record.unproved, record.period, record.takes);
    }
    return text + check_line(text);
}

SavedState parse_state(std::string_view text, std::string_view name) {
    const std::vector<std::string_view> lines = split(trim(text), '\n');
    const std::string_view version = after_word(lines[0], state_title, name);
    if (version != state_version && version != "1") {
        fail(
            "{} is in version {} of the format, and this program reads 1 and {}; finish with the program that began it",
            name, quoted(version), state_version);
    }
    const std::size_t check = text.rfind("check ");
    if (lines.size() < 5 || check == std::string_view::npos ||
        text.substr(check) != check_line(text.substr(0, check))) {
        reject_state(name);
    }
    const auto place = four_numbers(after_word(lines[3], "place ", name), name);
    SavedState state{std::string(after_word(lines[1], "sweep ", name)),
                     std::string(after_word(lines[2], "format ", name)),
                     place[0],
                     place[1],
                     place[2],
                     place[3] != 0};
    state.hashes_only_tail = version == "1";
    for (std::size_t line = 4; line + 1 < lines.size(); ++line) {
        const auto record = four_numbers(after_word(lines[line], "record ", name), name);
        state.records.push_back({record[0], record[1], record[2], record[3]});
    }
    return state;
}

}  // namespace stones
