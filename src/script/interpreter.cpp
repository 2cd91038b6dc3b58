#include "script/interpreter.hpp"

#include <algorithm>
#include <array>

#include "base/fail.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "rules/payoffs.hpp"
#include "script/game_source.hpp"
#include "script/values.hpp"

namespace stones::script {
namespace {

constexpr std::size_t effect_bytes = 400;

// Those that a flag of their own fixes.
bool is_flag_global(std::string_view name) {
    return name == "players" || name == "pile" || name == "payoff" || name == "first";
}

int on_missing_global(lua_State* lua) {
    constexpr std::array<std::string_view, 10> closed{"io",   "os",       "debug",  "package",   "require",
                                                      "load", "loadfile", "dofile", "coroutine", "collectgarbage"};
    if (lua_type(lua, 2) == LUA_TSTRING && std::ranges::count(closed, string_at(lua, 2)) > 0)
        fail("a script has no {}: it reaches no file, clock or other program, and must give the same answer every time",
             string_at(lua, 2));
    return 0;
}

// Pushes it, whether the script set it or a flag fixed it.
bool has_global(lua_State* lua, const char* name) { return lua_getglobal(lua, name) != LUA_TNIL; }

std::string words_at(lua_State* lua, int index) {
    int is_whole = 0;
    const lua_Integer whole = lua_type(lua, index) == LUA_TNUMBER ? lua_tointegerx(lua, index, &is_whole) : 0;
    if (is_whole != 0) return std::to_string(whole);
    std::string words(push_text(lua, index).substr(0, longest_words));
    lua_pop(lua, 1);
    return words;
}

template <class Value>
void append_bytes(std::string& key, Value value) {
    key.append(reinterpret_cast<const char*>(&value), sizeof value);
}

void append_number(std::string& key, lua_State* lua, int index) {
    if (lua_isinteger(lua, index) != 0) {
        append_bytes(key += 'i', lua_tointeger(lua, index));
    } else if (lua_type(lua, index) == LUA_TNUMBER) {
        append_bytes(key += 'f', lua_tonumber(lua, index));
    } else if (lua_type(lua, index) == LUA_TSTRING) {
        append_bytes(key += 's', string_at(lua, index).size());
        key += string_at(lua, index);
    } else {
        key += '?';
    }
}

}  // namespace

Interpreter::Interpreter(const ScriptSource& source, const Options& options)
    : source_(source), sandbox_(source.name, options, this) {
    sandbox_.run([&](lua_State* lua) {
        open_library(lua);
        lua_register(lua, "move", Sandbox::callable<on_move<false>>);
        lua_register(lua, "chance", Sandbox::callable<on_move<true>>);
        fix_globals(lua);
        sandbox_.load(source.text.starts_with("#!") ? "--" + source.text : source.text);
        sandbox_.call(0, 0);
        read_declarations(lua);
    });
    for (const auto& [name, value] : source.fixed) {
        if (name == "payoff" && declared_.has_payoffs)
            fail_on("--payoff", "--payoff does not go with {}, which has a function payoffs; leave it out",
                    printable(source.name));
        if (assigned_.contains(name) || is_flag_global(name)) continue;
        const std::vector<std::string> names(assigned_.begin(), assigned_.end());
        fail_on("--set", "--set: {} assigns no global {}; {}", printable(source.name), quoted(name),
                names.empty() ? "a setting is a line such as goal = 20, without local"
                              : "it has " + printable(join_words(names)));
    }
}

// Fixed globals live in a table behind _G, so that every assignment to one comes to on_new_global.
void Interpreter::fix_globals(lua_State* lua) {
    if (!source_.fixed.contains("players")) lua_pushinteger(lua, 2), lua_setglobal(lua, "players");
    lua_pushglobaltable(lua);
    lua_newtable(lua);
    lua_newtable(lua);
    for (const auto& [name, value] : source_.fixed) push_setting(lua, value), lua_setfield(lua, -2, name.c_str());
    lua_newtable(lua);
    lua_pushcfunction(lua, Sandbox::callable<on_missing_global>);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, -3, "__index");
    lua_pushcclosure(lua, Sandbox::callable<on_new_global>, 1);
    lua_setfield(lua, -2, "__newindex");
    lua_pushboolean(lua, 0);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}

int Interpreter::on_new_global(lua_State* lua) {
    constexpr std::size_t most_named = 20;
    const int fixed = lua_upvalueindex(1);
    lua_pushvalue(lua, 2);
    const bool is_fixed = lua_rawget(lua, fixed) != LUA_TNIL;
    std::set<std::string>& assigned = of(lua).assigned_;
    if (lua_type(lua, 2) == LUA_TSTRING && !lua_isfunction(lua, 3) && (is_fixed || assigned.size() < most_named) &&
        string_at(lua, 2) != "about")
        assigned.emplace(string_at(lua, 2));
    if (!is_fixed) {
        lua_pop(lua, 1);
        lua_rawset(lua, 1);
    } else if (lua_istable(lua, 3) && !lua_istable(lua, 4) && string_at(lua, 2) != "payoff") {
        lua_pushvalue(lua, 2);
        lua_newtable(lua);
        lua_pushvalue(lua, 4);
        lua_rawseti(lua, -2, 1);
        lua_rawset(lua, fixed);
    }
    return 0;
}

void Interpreter::read_declarations(lua_State* lua) {
    const auto text_of = [&](const char* name, const char* absent) {
        return has_global(lua, name) ? setting_at(lua, -1, name) : absent;
    };
    for (const char* name : {"start", "moves"}) {
        if (lua_getglobal(lua, name) != LUA_TFUNCTION)
            fail("the script must define a function {}, and not a local one; stones games wythoff shows a short script",
                 name);
    }
    lua_Debug moves{};
    lua_getinfo(lua, ">u", &moves);
    const bool has_payoffs = has_global(lua, "payoffs");
    if (has_payoffs && !lua_isfunction(lua, -1))
        fail("payoffs must be a function; a fixed list, from the last mover on, is called payoff");
    declared_ = script::read_declarations(text_of, has_payoffs);
    declared_.moves_need_seat = moves.nparams > 1 || moves.isvararg != 0;
    if (has_global(lua, "endless")) declared_.endless = payoffs_at(lua, -1, declared_.players, "endless");
}

std::string Interpreter::start(const std::vector<Integer>& piles) {
    std::string code;
    sandbox_.run([&](lua_State* lua) {
        lua_getglobal(lua, "start");
        luaL_checkstack(lua, static_cast<int>(piles.size()), nullptr);
        for (const Integer& pile : piles) push_setting(lua, pile.get_str());
        sandbox_.call(static_cast<int>(piles.size()), 1);
        if (lua_isnil(lua, 1))
            fail("start returned nothing{}",
                 piles.empty() ? "; if it takes a pile, give --pile N, or add a line such as pile = 15" : "");
        code = writer_.code_of(lua, 1);
    });
    return code;
}

template <bool ByChance>
int Interpreter::on_move(lua_State* lua) {
    return of(lua).add_move(lua, ByChance), 0;
}

void Interpreter::add_move(lua_State* lua, bool by_chance) {
    if (answers_ == nullptr) fail("move and chance may be called only from within moves");
    if (calls_++ > 0 && position_.by_chance != by_chance)
        fail("one position has both a move and a chance; give the choice and the die a state each");
    position_.by_chance = by_chance;
    const int state = by_chance ? 2 : 1;
    const int label = state + 1;
    const int extras = state + 2;
    const int given = lua_gettop(lua);
    if (given >= label && (lua_istable(lua, label) || lua_isfunction(lua, label)))
        fail("a label is a string or a number; to give extras without one, put nil before them");
    Seat next = by_chance ? seat_ : seat_ + 1 == declared_.players ? 0 : seat_ + 1;
    int payment = 0;
    if (given >= extras && !lua_isnil(lua, extras)) {
        next = read_extras(lua, extras, next);
        if (!lua_isnil(lua, -1)) payment = lua_gettop(lua);
    }
    const bool is_plain = payment == 0 && (!by_chance || (lua_isinteger(lua, 1) != 0 && lua_tointeger(lua, 1) == 1));
    const std::uint32_t effect = is_plain ? 0 : effect_of(lua, by_chance ? 1 : 0, payment, false);
    if (effect != 0 && sgn(effects_[effect].weight) == 0) return;

    std::string& codes = answers_->codes;
    const std::string_view code = writer_.code_of(lua, state);
    codes += code;
    answers_->moves.push_back({std::hash<std::string_view>()(code), codes.size(), effect, next});
    sandbox_.charge(static_cast<double>(20 + 2 * code.size()));
    sandbox_.hold(2 * (code.size() + sizeof(Answers::Move)));
    if (labels_ == nullptr) return;
    labels_->push_back(given < label || lua_isnil(lua, label) ? std::nullopt : std::optional(words_at(lua, label)));
    sandbox_.hold(labels_->back().value_or("").size());
}

// Leaves `pay` on the stack.
Seat Interpreter::read_extras(lua_State* lua, int index, Seat next) {
    if (!lua_istable(lua, index)) fail("extras are a table, such as {{next = 1, pay = 5}}");
    position_.has_extras = true;
    lua_pushnil(lua);
    for (lua_pushnil(lua); lua_next(lua, index) != 0; lua_pop(lua, 1)) {
        const std::string_view key = lua_type(lua, -2) == LUA_TSTRING ? string_at(lua, -2) : "";
        if (key == "pay") {
            lua_copy(lua, -1, -3);
            continue;
        }
        if (key != "next")
            fail("extras may hold next and pay, and nothing else{}", key.empty() ? "" : ", such as " + quoted(key));
        const lua_Integer seat = lua_type(lua, -1) == LUA_TNUMBER ? lua_tointeger(lua, -1) : 0;
        if (seat < 1 || seat > declared_.players)
            fail("next is {}, and must be a seat from 1 to {}", quoted(words_at(lua, -1)), declared_.players);
        next = static_cast<Seat>(seat - 1);
    }
    return next;
}

// Making fractions is slow, and few differ, so each is known again by the bytes of Lua's own numbers.
std::uint32_t Interpreter::effect_of(lua_State* lua, int weight, int payment, bool is_ending) {
    const bool is_list = payment != 0 && (is_ending || lua_istable(lua, payment));
    std::string& key = effect_key_.assign(1, static_cast<char>(is_ending      ? -1
                                                               : is_list      ? -2
                                                               : payment == 0 ? -3
                                                                              : seat_));
    if (weight != 0) append_number(key, lua, weight);
    if (payment != 0) append_number(key += '|', lua, payment);
    for (int seat = 1; is_list && lua_istable(lua, payment) && seat <= declared_.players + 1; ++seat, lua_pop(lua, 1)) {
        append_bytes(key, lua_rawgeti(lua, payment, seat) == LUA_TNIL);
        append_number(key, lua, -1);
    }
    if (const auto found = effect_numbers_.find(key); found != effect_numbers_.end()) return found->second;

    GraphData::Effect effect;
    if (weight != 0) effect.weight = number_at(lua, weight, "the weight of a chance");
    if (effect.weight < 0) fail("the weight of a chance is {}, and may not be negative", effect.weight.get_str());
    if (is_list) {
        effect.payment = payoffs_at(lua, payment, declared_.players, is_ending ? "what payoffs returns" : "pay");
    } else if (payment != 0) {
        effect.payment.resize(declared_.players);
        effect.payment[seat_] = number_at(lua, payment, "pay");
    }
    if (!is_ending && std::ranges::count(effect.payment, 0) == std::ssize(effect.payment)) effect.payment.clear();
    sandbox_.charge(500.0 + static_cast<double>(key.size()));
    sandbox_.hold(effect_bytes + 8 * key.size());
    effect_bytes_ += static_cast<double>(effect_bytes + 8 * key.size());
    effects_.push_back(std::move(effect));
    return effect_numbers_[key] = static_cast<std::uint32_t>(effects_.size() - 1);
}

void Interpreter::ask(lua_State* lua, Question question, Answers& answers) {
    const auto call = [&](const char* function) {
        lua_settop(lua, 0);
        lua_getglobal(lua, function);
        push_state(lua, question.code);
        lua_pushinteger(lua, question.seat + 1);
        sandbox_.charge(static_cast<double>(20 + question.code.size()));
        sandbox_.call(2, 1);
    };
    const std::size_t moves_before = answers.moves.size();
    position_ = {};
    calls_ = 0;
    seat_ = question.seat;
    answers_ = &answers;
    call("moves");
    answers_ = nullptr;
    position_.moves_end = answers.moves.size();
    if (position_.moves_end == moves_before) {
        if (calls_ > 0 && position_.by_chance) fail("every chance of this position has weight 0");
        if (lua_istable(lua, 1) && lua_rawlen(lua, 1) > 0)
            fail("moves returned a list; it should call move(state) for each choice instead");
        if (declared_.has_payoffs) call("payoffs"), position_.ending = effect_of(lua, 0, 1, true);
    }
    answers.positions.push_back(position_);
}

void Interpreter::answer(std::span<const Question> questions, Answers& answers) {
    answers.codes.clear();
    answers.moves.clear();
    answers.positions.clear();
    answers.failure = nullptr;
    try {
        sandbox_.run([&](lua_State* lua) {
            for (const Question& question : questions) ask(lua, question, answers);
        });
    } catch (const Error&) {
        answers.failure = std::current_exception();
    }
    answers_ = nullptr;
    answers.printed = std::exchange(sandbox_.printed, {});
}

std::vector<std::string> Interpreter::labels(Question question) {
    std::vector<std::optional<std::string>> given;
    Answers answers;
    labels_ = &given;
    answer({&question, 1}, answers);
    labels_ = nullptr;
    if (answers.failure) std::rethrow_exception(answers.failure);
    std::vector<std::string> labels;
    for (std::size_t i = 0, begin = 0; i < given.size(); begin = answers.moves[i++].code_end)
        labels.push_back(
            given[i] ? *given[i]
                     : describe(std::string_view(answers.codes).substr(begin, answers.moves[i].code_end - begin)));
    return labels;
}

std::string Interpreter::describe(std::string_view code) {
    std::optional<std::string> words;
    sandbox_.run([&](lua_State* lua) {
        if (!has_global(lua, "describe")) return;
        push_state(lua, code);
        sandbox_.call(1, 1);
        if (lua_isstring(lua, 1) == 0)
            fail("describe must return a string, and not {}, for {}", luaL_typename(lua, 1), state_text(code));
        words = words_at(lua, 1);
    });
    sandbox_.printed.clear();
    return words ? *words : state_text(code).substr(0, longest_words);
}

}  // namespace stones::script
