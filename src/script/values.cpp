#include "script/values.hpp"

#include <cmath>

#include "base/fail.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "script/game_source.hpp"
#include "script/sandbox.hpp"

namespace stones::script {
namespace {

void push_item(lua_State* lua, std::string_view text) {
    if (text == "true" || text == "false") return lua_pushboolean(lua, text == "true" ? 1 : 0);
    std::optional<Rational> number = try_rational(text, "--set");
    if (!number && text.starts_with("10^")) number = parse_whole(text, "--set");
    if (!number) {
        lua_pushlstring(lua, text.data(), text.size());
    } else if (number->get_den() != 1) {
        lua_pushnumber(lua, number->get_num().get_d() / number->get_den().get_d());
    } else if (number->get_num().fits_slong_p()) {
        lua_pushinteger(lua, number->get_num().get_si());
    } else {
        fail("{} is too large for a script, whose whole numbers are below 2^63", quoted(text));
    }
}

}  // namespace

Rational number_at(lua_State* lua, int index, std::string_view what) {
    if (lua_isinteger(lua, index) != 0) return {static_cast<long>(lua_tointeger(lua, index))};
    if (lua_type(lua, index) == LUA_TSTRING) {
        if (auto number = try_rational(string_at(lua, index), what)) return *number;
        fail("{} is {}, which is not a number", what, quoted(string_at(lua, index)));
    }
    if (lua_type(lua, index) != LUA_TNUMBER) fail("{} must be a number, and not {}", what, luaL_typename(lua, index));
    return fraction_meant(lua_tonumber(lua, index), what);
}

Payoffs payoffs_at(lua_State* lua, int index, int players, std::string_view what) {
    index = lua_absindex(lua, index);
    if (!lua_istable(lua, index))
        fail("{} must be a list with a number for each of the {} seats, and not {}", what, players,
             luaL_typename(lua, index));
    if (const std::size_t size = lua_rawlen(lua, index); size != static_cast<std::size_t>(players))
        fail("{} has {}, and there must be one for each of the {} seats", what, counted(size, "number"), players);
    Payoffs payoffs;
    for (int seat = 1; seat <= players; ++seat, lua_pop(lua, 1)) {
        lua_rawgeti(lua, index, seat);
        payoffs.push_back(number_at(lua, -1, fmt::format("{} for seat {}", what, seat)));
    }
    return payoffs;
}

std::string setting_at(lua_State* lua, int index, std::string_view what) {
    const auto item = [&](int at) {
        return lua_type(lua, at) == LUA_TSTRING ? std::string(string_at(lua, at)) : number_at(lua, at, what).get_str();
    };
    index = lua_absindex(lua, index);
    if (!lua_istable(lua, index)) return item(index);
    std::vector<std::string> items;
    for (; lua_rawgeti(lua, index, std::ssize(items) + 1) != LUA_TNIL; lua_pop(lua, 1)) {
        Sandbox::of(lua).hold(items.emplace_back(item(-1)).size() + sizeof(std::string));
    }
    lua_pop(lua, 1);
    return join(items, ",");
}

void push_setting(lua_State* lua, std::string_view text) {
    if (text.find(',') == std::string_view::npos) return push_item(lua, trim(text));
    lua_newtable(lua);
    lua_Integer place = 0;
    for (const std::string_view item : split(text, ',')) {
        if (!item.empty()) push_item(lua, item), lua_rawseti(lua, -2, ++place);
    }
}

}  // namespace stones::script
