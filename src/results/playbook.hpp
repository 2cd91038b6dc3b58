// Every position of a game, with every decision made in advance, so that a page can play it with no solver.
#pragma once

#include "results/match.hpp"

namespace stones {

struct PlaybookMove {
    Move move;
    std::size_t next = 0;  ///< Into Playbook::nodes.
    Rational weight = 1;
    Payoffs payment = {};
};

struct PlaybookEntry {
    Position position;
    std::optional<Seat> mover;        ///< Empty when the game is over.
    std::vector<PlaybookMove> moves;  ///< By pile and then by take.
    Payoffs payoffs;                  ///< When the game is over.
    PassedOver passed;
    bool by_chance = false;
};

/// For one person against one kind of opponent.
struct Guide {
    Lineup lineup;
    Basis basis = Basis::certain;
    std::vector<Worth> worths = {};  ///< All different.
    /// For each node: what it is worth to the person, as an index into `worths`.
    std::vector<std::uint32_t> worth = {};
    /// With payments on the way: the same for each move at the person's turns.
    std::vector<std::vector<std::uint32_t>> move_worth = {};
    /// For each node, as indices into its moves. At the person's turn: every best move, with the hint first. At
    /// another's: those from which it picks one uniformly, unless Lineup::randomness makes it pick among all.
    std::vector<std::vector<std::uint32_t>> picks = {};
};

struct Playbook {
    static constexpr std::size_t max_nodes = 20'000;
    static constexpr std::size_t max_moves = 200'000;
    static constexpr std::size_t max_piles = 12;

    std::vector<PlaybookEntry> nodes;  ///< The start is the first.
    /// For every seat if that keeps the graph small, and otherwise for the chosen one. Only opponents that differ.
    std::vector<Guide> guides;
};

}  // namespace stones
