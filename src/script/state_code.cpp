// A byte below 0xf0 is that number. A table lists its entries 1, 2, ... bare, and the others after their keys.
#include "script/state_code.hpp"

#include <algorithm>
#include <cctype>
#include <cstring>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "script/sandbox.hpp"

namespace stones::script {
namespace {

constexpr int deepest_state = 100;
constexpr std::size_t largest_state = 1 << 20;

enum Tag : unsigned char { positive = 0xf0, negative, text, no, yes, table_begin, table_key, table_end };

void put_count(std::string& code, std::uint64_t count) {
    for (; count >= 0x80; count >>= 7) code += static_cast<char>(count | 0x80);
    code += static_cast<char>(count);
}

void put_whole(std::string& code, lua_Integer whole) {
    if (whole >= 0 && whole < positive) return code.push_back(static_cast<char>(whole));
    code += static_cast<char>(whole < 0 ? negative : positive);
    put_count(code, whole < 0 ? ~whole : whole);
}

class Reader {
public:
    explicit Reader(std::string_view code) : at_(code.data()) {}

    [[nodiscard]] unsigned char peek() const { return static_cast<unsigned char>(*at_); }
    bool take(Tag tag) { return peek() == tag ? ++at_, true : false; }
    lua_Integer whole() {
        if (take(negative)) return ~static_cast<lua_Integer>(count());
        return take(positive) ? static_cast<lua_Integer>(count()) : static_cast<unsigned char>(*at_++);
    }
    std::string_view string() {
        const std::size_t size = count();
        return {std::exchange(at_, at_ + size), size};
    }

    void push(lua_State* lua) {
        if (peek() < text) return lua_pushinteger(lua, whole());
        if (take(text)) {
            const std::string_view content = string();
            lua_pushlstring(lua, content.data(), content.size());
        } else if (take(table_begin)) {
            luaL_checkstack(lua, 4, nullptr);
            const int listed = static_cast<unsigned char>(*at_++);
            lua_createtable(lua, listed, static_cast<unsigned char>(*at_++));
            for (lua_Integer place = 1; !take(table_end);) {
                const bool has_key = take(table_key);
                if (has_key) push(lua);
                push(lua);
                has_key ? lua_rawset(lua, -3) : lua_rawseti(lua, -2, place++);
            }
        } else {
            lua_pushboolean(lua, static_cast<unsigned char>(*at_++) == yes ? 1 : 0);
        }
    }

    std::string words(const std::string& path, const std::function<void(const std::string&, std::string_view)>& visit) {
        if (!take(table_begin)) {
            std::string scalar = scalar_words();
            if (visit) visit(path, scalar);
            return scalar;
        }
        at_ += 2;
        std::vector<std::string> entries;
        while (!take(table_end)) {
            const bool has_key = take(table_key);
            const std::string key = has_key ? scalar_words() : std::to_string(entries.size() + 1);
            const std::string name = key.starts_with('"') ? key.substr(1, key.size() - 2) : "";
            const bool is_name = !name.empty() && std::ranges::all_of(name, [](unsigned char c) {
                return std::isalnum(c) != 0 || c == '_';
            });
            const std::string value = words(visit ? path + (is_name ? "." + name : "[" + key + "]") : "", visit);
            entries.push_back(has_key ? fmt::format("{} = {}", is_name ? name : "[" + key + "]", value) : value);
        }
        return "{" + join(entries, ", ") + "}";
    }

private:
    std::string scalar_words() {
        if (peek() < text) return std::to_string(whole());
        if (take(text)) return fmt::format("\"{}\"", string());
        return static_cast<unsigned char>(*at_++) == yes ? "true" : "false";
    }

    std::uint64_t count() {
        std::uint64_t count = 0;
        for (int shift = 0;; shift += 7) {
            const auto byte = static_cast<unsigned char>(*at_++);
            count |= std::uint64_t{byte & 0x7fU} << shift;
            if (byte < 0x80) return count;
        }
    }

    const char* at_;
};

}  // namespace

void StateWriter::write(lua_State* lua, int index, std::string& code) {
    code_ = &code;
    begin_ = code.size();
    entries_.clear();
    try {
        write_value(lua, index, 0);
    } catch (const InputError&) {
        code.resize(begin_);  // The script may catch it, and go on.
        throw;
    }
}

void StateWriter::write_value(lua_State* lua, int index, int depth) {
    std::string& code = *code_;
    if (code.size() - begin_ > largest_state) fail("a state may take up to 1 MB, and this one takes more");
    int is_whole = 0;
    switch (lua_type(lua, index)) {
        case LUA_TNUMBER:
            put_whole(code, lua_tointegerx(lua, index, &is_whole));
            if (is_whole == 0)
                fail("a state holds {}, and its numbers must be whole; use // to divide, or count in smaller units",
                     lua_tonumber(lua, index));
            return;
        case LUA_TSTRING: {
            const std::string_view content = string_at(lua, index);
            code += static_cast<char>(text);
            put_count(code, content.size());
            code += content;
            return;
        }
        case LUA_TBOOLEAN:
            return code.push_back(static_cast<char>(lua_toboolean(lua, index) != 0 ? yes : no));
        case LUA_TTABLE:
            return write_table(lua, index, depth + 1);
        default:
            fail("a state is a whole number, a string, a boolean or a table of those, and not {}",
                 lua_isnoneornil(lua, index) ? "nil" : std::string("a ") + luaL_typename(lua, index));
    }
}

void StateWriter::write_table(lua_State* lua, int index, int depth) {
    if (depth > deepest_state) fail("a state holds itself, or is more than {} tables deep", deepest_state);
    if (depth > 4) luaL_checkstack(lua, 4, nullptr);
    std::string& code = *code_;
    const std::size_t head = code.size();
    code.append({static_cast<char>(table_begin), 0, 0});
    const std::size_t first_entry = entries_.size();
    const int key = lua_gettop(lua) + 1;
    lua_Integer listed = 0;
    for (lua_pushnil(lua); lua_next(lua, index) != 0; lua_settop(lua, key)) {
        const int type = lua_type(lua, key);
        const lua_Integer place = type == LUA_TNUMBER ? std::max<lua_Integer>(lua_tointeger(lua, key), 0) : 0;
        if (place == listed + 1 && entries_.size() == first_entry) {
            ++listed;
            write_value(lua, key + 1, depth);
            continue;
        }
        if (type == LUA_TTABLE) fail("the keys in a state are whole numbers, strings or booleans, and not tables");
        Entry entry{place, code.size(), 0, 0};
        code += static_cast<char>(table_key);
        write_value(lua, key, depth);
        entry.value = code.size();
        // They follow the two tags and the length.
        for (std::size_t at = entry.begin + 3; at < entry.begin + 11; ++at)
            entry.initials = entry.initials << 8 | (at < entry.value ? static_cast<unsigned char>(code[at]) : 0);
        write_value(lua, key + 1, depth);
        entry.end = code.size();
        entries_.push_back(entry);
    }
    const std::span<Entry> entries = std::span(entries_).subspan(first_entry);
    std::size_t keyed = entries.size();
    if (!entries.empty()) {
        const std::size_t begin = entries.front().begin;
        unsorted_.assign(code, begin);
        const auto bytes = [&](std::size_t from, std::size_t to) {
            return std::string_view(unsorted_.data() + from - begin, to - from);
        };
        std::ranges::sort(entries, [&](const Entry& one, const Entry& other) {
            if (one.place != other.place) return other.place == 0 || (one.place != 0 && one.place < other.place);
            return one.initials != other.initials ? one.initials < other.initials
                                                  : bytes(one.begin, one.value) < bytes(other.begin, other.value);
        });
        code.resize(begin);
        for (const Entry& entry : entries) {
            const bool is_listed = entry.place == listed + 1;
            if (is_listed) ++listed, --keyed;
            code += bytes(is_listed ? entry.value : entry.begin, entry.end);
        }
        entries_.resize(first_entry);
    }
    // How much room to make for it.
    code[head + 1] = static_cast<char>(std::min<lua_Integer>(listed, 0xff));
    code[head + 2] = static_cast<char>(std::min<std::size_t>(keyed, 0xff));
    code += static_cast<char>(table_end);
}

void push_state(lua_State* lua, std::string_view code) { Reader(code).push(lua); }

std::string state_text(std::string_view code) {
    Reader reader(code);
    return reader.take(text) ? std::string(reader.string()) : reader.words({}, nullptr);
}

void for_each_part(std::string_view code, const std::function<void(const std::string&, std::string_view)>& visit) {
    Reader(code).words("state", visit);
}

}  // namespace stones::script
