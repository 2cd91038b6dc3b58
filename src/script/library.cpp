// Lua's own library, less what reaches outside, differs from run to run, or cannot be stopped.
#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <tuple>
#include <vector>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "script/sandbox.hpp"

namespace stones::script {
namespace {

constexpr std::size_t most_printed_bytes = 1 << 20;

// Written in Lua, so that their steps are counted. A handler of Lua's own xpcall would run uncounted, and its sort
// draws on the clock.
constexpr std::string_view prelude = R"(
local pcall, sort_whole = pcall, ...
local function handled(handler, ok, ...)
  if ok then return true, ... end
  return false, handler(...)
end
function xpcall(f, handler, ...) return handled(handler, pcall(f, ...)) end
function table.sort(list, less)
  if not less and sort_whole(list) then return end
  less = less or function(a, b) return a < b end
  local n, width, left = #list, 1, {}
  while width < n do
    for low = 0, n - width - 1, 2 * width do
      for i = 1, width do left[i] = list[low + i] end
      local i, j, high = 1, low + width + 1, low + 2 * width
      while i <= width do
        local to = i + j - width - 1
        if j <= high and j <= n and less(list[j], left[i]) then list[to], j = list[j], j + 1
        else list[to], i = left[i], i + 1 end
      end
    end
    width = 2 * width
  end
end)";

int call_original(lua_State* lua) { return lua_tocfunction(lua, lua_upvalueindex(1))(lua); }

// Numbers, then strings, then false and true.
using KeyOrder = std::tuple<int, lua_Number, lua_Integer, std::string_view>;

KeyOrder order_of_key(lua_State* lua, int index) {
    switch (lua_type(lua, index)) {
        case LUA_TNUMBER:
            return {0, lua_tonumber(lua, index), lua_tointeger(lua, index), {}};
        case LUA_TSTRING:
            return {1, 0, 0, string_at(lua, index)};
        case LUA_TBOOLEAN:
            return {2, 0, lua_toboolean(lua, index), {}};
        default:
            fail("keys that are {}s have no fixed order, so pairs and next cannot go through them",
                 luaL_typename(lua, index));
    }
}

int next_in_order(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    lua_pushnil(lua);  // The least so far.
    for (lua_pushnil(lua); lua_next(lua, 1) != 0;) {
        lua_pop(lua, 1);
        Sandbox::of(lua).charge(10);
        const KeyOrder key = order_of_key(lua, 4);
        if ((lua_isnil(lua, 2) || order_of_key(lua, 2) < key) && (lua_isnil(lua, 3) || key < order_of_key(lua, 3)))
            lua_copy(lua, 4, 3);
    }
    lua_pushvalue(lua, 3);
    lua_rawget(lua, 1);
    return lua_isnil(lua, 3) ? 1 : 2;
}

// Its upvalues are the table, the sorted keys, and how many of them have been given.
int next_pair(lua_State* lua) {
    for (lua_Integer given = lua_tointeger(lua, lua_upvalueindex(3));
         lua_rawgeti(lua, lua_upvalueindex(2), ++given) != LUA_TNIL; lua_pop(lua, 2)) {
        lua_pushinteger(lua, given);
        lua_replace(lua, lua_upvalueindex(3));
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) return 2;
    }
    return 1;
}

int pairs_in_order(lua_State* lua) {
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) return lua_pop(lua, 1), call_original(lua);
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    lua_newtable(lua);
    std::vector<std::pair<KeyOrder, lua_Integer>> keys;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0;) {
        keys.emplace_back(order_of_key(lua, 3), std::ssize(keys) + 1);
        lua_copy(lua, 3, 4);
        lua_rawseti(lua, 2, std::ssize(keys));
    }
    Sandbox::of(lua).charge(30.0 * static_cast<double>(keys.size()));
    std::ranges::sort(keys);
    lua_createtable(lua, static_cast<int>(keys.size()), 0);
    for (lua_Integer place = 0; place < std::ssize(keys); ++place) {
        lua_rawgeti(lua, 2, keys[place].second);
        lua_rawseti(lua, 3, place + 1);
    }
    lua_remove(lua, 2);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_pair, 3);
    return 1;
}

// The quick case of table.sort. False unless it is a short list of whole numbers.
int sort_whole(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    std::array<lua_Integer, 128> items;
    const int size = static_cast<int>(std::min<std::size_t>(lua_rawlen(lua, 1), items.size() + 1));
    if (size > std::ssize(items) || lua_getmetatable(lua, 1) != 0 || lua_checkstack(lua, size + 1) == 0) return 0;
    for (int i = 0; i < size; ++i) {
        lua_rawgeti(lua, 1, i + 1);
        if (lua_isinteger(lua, -1) == 0) return 0;
        items[i] = lua_tointeger(lua, -1);
    }
    Sandbox::of(lua).charge(4.0 * size);
    std::array<lua_Integer, items.size()> sorted;
    std::sort(sorted.begin(), std::copy_n(items.begin(), size, sorted.begin()));
    for (int i = 0; i < size; ++i) {
        if (sorted[i] == items[i]) continue;
        lua_pushinteger(lua, sorted[i]);
        lua_rawseti(lua, 1, i + 1);
    }
    lua_pushboolean(lua, 1);
    return 1;
}

int protected_call(lua_State* lua) {
    luaL_checkany(lua, 1);
    const int status = lua_pcall(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0);
    if (status == LUA_ERRMEM) Sandbox::of(lua).stop_for_memory();
    if (Sandbox::of(lua).is_stopping()) return lua_error(lua);
    if (status != LUA_OK) Sandbox::of(lua).charge(1000);
    luaL_checkstack(lua, 1, nullptr);
    lua_pushboolean(lua, status == LUA_OK ? 1 : 0);
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

int set_metatable(lua_State* lua) {
    for (const char* field : {"__gc", "__mode"}) {
        lua_pushstring(lua, field);
        if (lua_istable(lua, 2) && lua_rawget(lua, 2) != LUA_TNIL)
            fail("a script may not use {}, whose effects differ from run to run", field);
        lua_pop(lua, 1);
    }
    return call_original(lua);
}

int to_string(lua_State* lua) { return luaL_checkany(lua, 1), push_text(lua, 1), 1; }

int print(lua_State* lua) {
    std::string& printed = Sandbox::of(lua).printed;
    for (int index = 1; index <= lua_gettop(lua) && printed.size() < most_printed_bytes; ++index, lua_pop(lua, 1))
        printed.append(index > 1 ? "  " : "").append(push_text(lua, index));
    if (printed.size() < 2 * most_printed_bytes) printed += '\n';
    return 0;
}

// Labels are much of a script's work, and most need only %d.
bool format_whole_numbers(lua_State* lua, std::string_view form) {
    std::array<char, 256> text;
    char* end = text.data();
    int argument = 1;
    for (std::size_t at = 0; at < form.size(); ++at) {
        if (end + 24 > text.data() + text.size()) return false;
        if (form[at] != '%') {
            *end++ = form[at];
            continue;
        }
        ++at, ++argument;
        if (!form.substr(at).starts_with('d') || argument > lua_gettop(lua) || lua_isinteger(lua, argument) == 0)
            return false;
        end = std::to_chars(end, end + 24, lua_tointeger(lua, argument)).ptr;
    }
    lua_pushlstring(lua, text.data(), end - text.data());
    return true;
}

int format(lua_State* lua) {
    luaL_checkstring(lua, 1);
    const std::string_view form = string_at(lua, 1);
    if (format_whole_numbers(lua, form)) return 1;
    for (std::size_t at = form.find('%'); at < form.size(); at = form.find('%', at + 1)) {
        at = form.find_first_not_of("-+ #.0123456789", at + 1);
        if (at >= form.size()) break;
        if (form[at] == 'p') fail("%p would show an address, which differs from run to run");
    }
    for (int index = 2; index <= lua_gettop(lua); ++index) {
        if (lua_istable(lua, index) || lua_isfunction(lua, index)) push_text(lua, index), lua_replace(lua, index);
    }
    return call_original(lua);
}

// Matching backtracks and cannot be stopped, so its worst case is counted first: the ways to share the text among the
// repeats. With `HasPlain`, a fourth argument turns patterns off.
template <bool HasPlain>
int match_pattern(lua_State* lua) {
    luaL_checkstring(lua, 1);
    luaL_checkstring(lua, 2);
    const auto length = static_cast<double>(string_at(lua, 1).size());
    const std::string_view pattern = string_at(lua, 2);
    double ways = length + 1;
    double repeats = 1;
    bool in_set = false;
    for (std::size_t at = 0; at < pattern.size() && !(HasPlain && lua_toboolean(lua, 4) != 0); ++at) {
        const char mark = pattern[at];
        if (mark == '%') {
            if (++at >= pattern.size() || in_set) continue;
            if (pattern[at] == 'b' || is_digit(pattern[at])) ways *= length + 1;
            if (pattern[at] == 'b') at += 2;
        } else if (in_set) {
            in_set = mark != ']';
        } else if (mark == '[') {
            in_set = true;
            // A set's first member may be a bracket.
            if (pattern.substr(at + 1).starts_with('^')) ++at;
            if (pattern.substr(at + 1).starts_with(']')) ++at;
        } else if (mark == '?') {
            ways *= 2;
        } else if (mark == '*' || mark == '+' || mark == '-') {
            ++repeats;
            ways *= (length + repeats) / repeats;
        }
    }
    Sandbox::of(lua).risk(ways * static_cast<double>(pattern.size() + 1) / 4,
                          "this pattern, on a text of this length,");
    Sandbox::of(lua).charge(length);
    return call_original(lua);
}

int counted_call(lua_State* lua, double items) {
    Sandbox::of(lua).risk(10 * items, "a call on so many items");
    Sandbox::of(lua).charge(std::max(items, 0.0));
    return call_original(lua);
}

double list_length(lua_State* lua) {
    if (luaL_getmetafield(lua, 1, "__len") != LUA_TNIL)
        fail("the functions of table take no list with a __len of its own");
    return static_cast<double>(lua_rawlen(lua, 1));
}

double whole_argument(lua_State* lua, int index, double absent) {
    return lua_isnoneornil(lua, index) ? absent : static_cast<double>(luaL_checkinteger(lua, index));
}

int repeat(lua_State* lua) { return counted_call(lua, whole_argument(lua, 2, 0)); }
int move_items(lua_State* lua) { return counted_call(lua, whole_argument(lua, 3, 0) - whole_argument(lua, 2, 0)); }
int concat(lua_State* lua) {
    return counted_call(lua, whole_argument(lua, 4, list_length(lua)) - whole_argument(lua, 3, 0));
}
int insert(lua_State* lua) {
    return counted_call(lua, lua_gettop(lua) > 2 ? list_length(lua) - whole_argument(lua, 2, 0) : 0);
}
int remove(lua_State* lua) {
    const double length = list_length(lua);
    return counted_call(lua, length - whole_argument(lua, 2, length));
}
int random(lua_State* /*lua*/) {
    fail("a script draws no random numbers; call chance(weight, state) for each way that the die can fall");
}

// The replacement has the original as its upvalue.
template <int (*Function)(lua_State*)>
void replace(lua_State* lua, const char* library, const char* name) {
    lua_getglobal(lua, library);
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, Sandbox::callable<Function>, 1);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

}  // namespace

std::string_view push_text(lua_State* lua, int index) {
    index = lua_absindex(lua, index);
    const bool has_address = lua_istable(lua, index) || lua_isfunction(lua, index);
    if (has_address && luaL_getmetafield(lua, index, "__tostring") == LUA_TNIL) {
        lua_pushstring(lua, luaL_typename(lua, index));
    } else {
        if (has_address) lua_pop(lua, 1);
        luaL_tolstring(lua, index, nullptr);
    }
    return string_at(lua, -1);
}

void open_library(lua_State* lua) {
    for (const luaL_Reg library : {luaL_Reg{"_G", luaopen_base},
                                   {"string", luaopen_string},
                                   {"table", luaopen_table},
                                   {"math", luaopen_math},
                                   {"utf8", luaopen_utf8}}) {
        luaL_requiref(lua, library.name, library.func, 1);
        lua_pop(lua, 1);
    }
    for (const char* name : {"collectgarbage", "dofile", "load", "loadfile", "warn"})
        lua_pushnil(lua), lua_setglobal(lua, name);
    replace<next_in_order>(lua, "_G", "next");
    replace<pairs_in_order>(lua, "_G", "pairs");
    replace<protected_call>(lua, "_G", "pcall");
    replace<set_metatable>(lua, "_G", "setmetatable");
    replace<to_string>(lua, "_G", "tostring");
    replace<print>(lua, "_G", "print");
    replace<format>(lua, "string", "format");
    replace<repeat>(lua, "string", "rep");
    replace<match_pattern<true>>(lua, "string", "find");
    for (const char* name : {"match", "gmatch", "gsub"}) replace<match_pattern<false>>(lua, "string", name);
    replace<move_items>(lua, "table", "move");
    replace<concat>(lua, "table", "concat");
    replace<insert>(lua, "table", "insert");
    replace<remove>(lua, "table", "remove");
    for (const char* name : {"random", "randomseed"}) replace<random>(lua, "math", name);
    if (luaL_loadbufferx(lua, prelude.data(), prelude.size(), "=library", "t") != LUA_OK) lua_error(lua);
    lua_pushcfunction(lua, Sandbox::callable<sort_whole>);
    lua_call(lua, 1, 0);
}

}  // namespace stones::script
