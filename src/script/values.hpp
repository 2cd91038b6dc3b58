// Numbers and settings, between Lua and us. Each throws InputError, in which `what` names the value.
#pragma once

#include <lua.hpp>
#include <string>

#include <stones/rules.hpp>

namespace stones::script {

/// A float is read by fraction_meant().
Rational number_at(lua_State* lua, int index, std::string_view what);

/// A list with one number for each seat.
Payoffs payoffs_at(lua_State* lua, int index, int players, std::string_view what);

/// A number, a string or a list of those, as a flag would give it.
std::string setting_at(lua_State* lua, int index, std::string_view what);

/// The VALUE of --set.
void push_setting(lua_State* lua, std::string_view text);

}  // namespace stones::script
