#include "chance/read/names.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "base/text.hpp"
#include "chance/weight.hpp"

namespace stones::chance {
namespace {

std::string folded_name(const std::string& name) {
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> folded(
        utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(name.c_str())), std::free);
    return folded ? reinterpret_cast<const char*>(folded.get()) : name;
}

}  // namespace

std::string plain_name(std::string_view name) {
    constexpr std::size_t longest_float = 30;
    const std::size_t exponent = name.find_first_of("eE");
    const bool is_float = name.size() < longest_float && name.find('.') != std::string_view::npos &&
                          name.find_first_not_of("0123456789.+-eE") == std::string_view::npos &&
                          (exponent == std::string_view::npos || name.size() - exponent <= 4);
    const auto number = is_float ? Weight::parse(name, "") : std::nullopt;
    return number && number->exact().get_den() == 1 ? number->exact().get_str() : std::string(name);
}

State NameIndex::operator[](std::string_view name) {
    const auto [entry, is_new] = numbers_.try_emplace(plain_name(name), static_cast<State>(names_.size()));
    if (is_new) names_.emplace_back(name);
    if (!is_new && entry->first.size() == name.size()) names_[entry->second] = name;
    return entry->second;
}

std::optional<std::string> case_twins(const std::vector<std::string>& names, std::string_view noun) {
    std::unordered_map<std::string, const std::string*> first;
    for (const std::string& name : names) {
        if (std::ranges::all_of(name, is_digit)) continue;
        if (const auto [entry, is_new] = first.try_emplace(folded_name(name), &name); !is_new)
            return fmt::format("{} and {} differ only in case or in the form of a letter, and are read as two {}",
                               quoted(*entry->second), quoted(name), noun);
    }
    return std::nullopt;
}

}  // namespace stones::chance
