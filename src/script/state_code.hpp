// A script's states as bytes. Equal states have equal bytes.
#pragma once

#include <functional>
#include <lua.hpp>
#include <string>
#include <vector>

namespace stones::script {

class StateWriter {
public:
    /// Appends the value at that index. Throws InputError unless it is a state.
    void write(lua_State* lua, int index, std::string& code);

private:
    struct Entry {
        lua_Integer place;  ///< A positive key, or 0.
        std::size_t begin, value, end;
        std::uint64_t initials = 0;  ///< Of a string key, to sort by.
    };

    void write_value(lua_State* lua, int index, int depth);
    void write_table(lua_State* lua, int index, int depth);

    std::string* code_ = nullptr;
    std::size_t begin_ = 0;
    std::vector<Entry> entries_;
    std::string unsorted_;
};

void push_state(lua_State* lua, std::string_view code);

/// As a script would write it, except that a state which is a string has no quotes.
std::string state_text(std::string_view code);

/// Gives each number, string and boolean in the state, with its path: "state.left", "state[2]".
void for_each_part(std::string_view code,
                   const std::function<void(const std::string& path, std::string_view value)>& visit);

}  // namespace stones::script
