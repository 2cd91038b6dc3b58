// A game that is given by functions of a state and a seat: its positions as a graph, and its own words for them.
#pragma once

#include "model/game_graph.hpp"
#include "script/script_source.hpp"

namespace stones::script {

/// Of a label, a description or the words about a game.
inline constexpr std::size_t longest_words = 10'000;

class GameSource {
public:
    virtual ~GameSource() = default;

    [[nodiscard]] virtual const Declarations& declared() const = 0;
    virtual void add_start(const std::vector<Integer>& piles, Seat seat) = 0;
    /// Once, after the starts: lists every position that they lead to. `payoffs_if` is as the flag.
    virtual std::shared_ptr<GameGraph> explore(Players players, const std::map<Seat, Payoffs>& payoffs_if) = 0;

    virtual std::string describe(State node) = 0;
    virtual std::vector<std::string> labels(State node) = 0;
    /// Positions that differ only in the seat to move have the same one.
    [[nodiscard]] virtual State state_of(State node) const = 0;
};

/// From the text of each of a game's own settings, or the given default where it has none. Throws InputError.
using SettingText = std::function<std::string(const char* name, const char* absent)>;
Declarations read_declarations(const SettingText& text_of, bool has_payoffs);

/// A whole float is itself, and any other the simplest fraction within 1e-14 of it, relative. `what` names it in
/// errors.
Rational fraction_meant(double number, std::string_view what);

}  // namespace stones::script
