// One running copy of a script, which answers questions about its game.
#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include "model/game_graph.hpp"
#include "script/sandbox.hpp"
#include "script/script_source.hpp"
#include "script/state_code.hpp"

namespace stones::script {

/// What the script says of a run of positions.
struct Answers {
    struct Move {
        std::size_t hash;
        std::size_t code_end;
        std::uint32_t effect;  ///< Into Interpreter::effects().
        Seat next;
    };
    struct Position {
        std::size_t moves_end = 0;
        std::uint32_t ending = 0;  ///< The effect whose payment is the payoffs, if the script gives them.
        bool by_chance = false;
        bool has_extras = false;
    };

    std::string codes;
    std::vector<Move> moves;
    std::vector<Position> positions;
    std::string printed;
    std::exception_ptr failure;  ///< At the position after those that were answered.
};

struct Question {
    std::string_view code;
    Seat seat;
};

class Interpreter {
public:
    /// Runs the file. Everything here throws the errors of Sandbox::run().
    Interpreter(const ScriptSource& source, const Options& options);

    [[nodiscard]] const Declarations& declared() const { return declared_; }
    Sandbox& sandbox() { return sandbox_; }
    [[nodiscard]] double bytes() const { return 1.5 * sandbox_.bytes() + effect_bytes_; }
    [[nodiscard]] const std::vector<GraphData::Effect>& effects() const { return effects_; }

    std::string start(const std::vector<Integer>& piles);
    /// It throws nothing, but notes the failure.
    void answer(std::span<const Question> questions, Answers& answers);
    std::vector<std::string> labels(Question question);
    std::string describe(std::string_view code);

private:
    static Interpreter& of(lua_State* lua) { return *static_cast<Interpreter*>(Sandbox::of(lua).owner()); }
    template <bool ByChance>
    static int on_move(lua_State* lua);
    static int on_new_global(lua_State* lua);

    void fix_globals(lua_State* lua);
    void read_declarations(lua_State* lua);
    void ask(lua_State* lua, Question question, Answers& answers);
    void add_move(lua_State* lua, bool by_chance);
    Seat read_extras(lua_State* lua, int index, Seat next);
    /// From the values at those indices, where 0 stands for none.
    std::uint32_t effect_of(lua_State* lua, int weight, int payment, bool is_ending);

    const ScriptSource& source_;
    Sandbox sandbox_;
    Declarations declared_;
    std::set<std::string> assigned_;
    StateWriter writer_;
    std::vector<GraphData::Effect> effects_{1};
    std::unordered_map<std::string, std::uint32_t> effect_numbers_;
    std::string effect_key_;
    double effect_bytes_ = 0;

    // While `moves` runs.
    Answers* answers_ = nullptr;
    Answers::Position position_;
    int calls_ = 0;
    Seat seat_ = 0;
    std::vector<std::optional<std::string>>* labels_ = nullptr;
};

}  // namespace stones::script
