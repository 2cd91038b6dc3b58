// The words for the rules that are a choice among a few.
#pragma once

#include "base/fail.hpp"
#include "base/text.hpp"
#include "rules/read_players.hpp"

namespace stones {

// Each list is in the order of its enum.
inline std::vector<std::string> choice_words(Stuck /*kind*/) { return {"ends", "last", "pass"}; }
inline std::vector<std::string> choice_words(Ties /*kind*/) { return {"fewest", "most", "random"}; }
inline std::vector<std::string> choice_words(Eliminate /*kind*/) { return {"", "last", "next"}; }

template <class Choice>
std::string word_for(Choice choice) {
    return choice_words(choice)[static_cast<std::size_t>(choice)];
}

template <class Choice>
void read_choice(const Settings& settings, std::string_view key, Choice& choice) {
    const auto text = setting(settings, key);
    if (!text) return;
    std::vector<std::string> words = choice_words(choice);
    const auto found = std::ranges::find(words, trim(*text));
    if (found != words.end() && !found->empty()) {
        choice = static_cast<Choice>(found - words.begin());
        return;
    }
    std::erase(words, "");
    fail_on("--" + std::string(key), "--{}: unknown word {}; give {}", key, quoted(*text), join_words(words, "or"));
}

}  // namespace stones
