// Lists a script's positions breadth first. Copies of the script answer a batch of them side by side, and the answers
// are then numbered in order, so the graph is the same on any threads.
#pragma once

#include "script/interpreter.hpp"
#include "script/script_game.hpp"

namespace stones::script {

class Explorer {
public:
    explicit Explorer(ScriptGame& game);

    /// If it throws, the position at fault is the first that the game's data lacks.
    void run();

    bool script_failed = false;

private:
    struct Worker {
        Interpreter* interpreter = nullptr;
        std::unique_ptr<Interpreter> own;
        std::vector<std::uint32_t> effects;  // The graph's number for each of the interpreter's, once known.
        double bytes = 0;
    };
    struct Chunk {
        Answers answers;
        unsigned worker = 0;
    };

    void ask_batch(State end);
    void ask_chunks();
    void add_answered(State node, const Chunk& chunk, std::size_t index);
    void add_like(State node, State twin);
    void end_position(State node, bool by_chance, const Payoffs* payoffs);
    std::uint32_t effect_number(Worker& worker, std::uint32_t own);

    ScriptGame& game_;
    GraphData& data_;
    Meter& meter_;
    const Declarations& declared_;
    std::vector<Worker> workers_;
    std::vector<Question> questions_;
    std::vector<Chunk> chunks_;
    /// A `moves` that takes no seat is asked once for each state, as long as it has given no extras.
    bool shares_answers_;
    std::vector<State> asked_at_;
    std::vector<bool> can_share_;
    std::vector<std::uint32_t> plain_endings_;  // By the seat to move.
};

}  // namespace stones::script
