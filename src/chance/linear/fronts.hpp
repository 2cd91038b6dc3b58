// The plan of a multifrontal elimination (Duff and Reid): which states go when, and what each touches.
//
// A front is a small dense matrix over a run of pivots and their border, the later states that are joined to them.
// Eliminating the pivots leaves a block over the border, which waits on a stack until a later front takes it in.
// Each strongly connected component is eliminated by itself, so a chain without cycles needs no elimination at all.
#pragma once

#include "base/digraph.hpp"
#include "chance/effort.hpp"

namespace stones::chance {

struct Front {
    State first = 0;  ///< The place of the first pivot in the order.
    State pivots = 0;
    State border = 0;    ///< How many states. 0 marks the last front of a component.
    State children = 0;  ///< How many blocks it takes from the stack.
    std::size_t border_offset = 0;

    [[nodiscard]] std::size_t size() const { return std::size_t{pivots} + border; }
    /// In each of the two triangular factors.
    [[nodiscard]] std::size_t entries() const { return std::size_t{pivots} * (size() + border - 1) / 2; }
    [[nodiscard]] double products() const {
        return (std::pow(static_cast<double>(size()), 3) - std::pow(static_cast<double>(border), 3)) / 3;
    }
};

/// States are known here by their places in the order.
struct FrontPlan {
    std::vector<State> order;
    std::vector<State> place;
    std::vector<State> component;  ///< By state. Components come in ascending order, so those that lead nowhere first.
    std::vector<Front> fronts;
    std::vector<State> borders;  ///< Each front's, ascending.
    /// For each place, the numbers of the moves within its component that come to it from later places.
    Digraph arrivals;
    std::vector<State> source;  ///< The place from which each move starts.

    std::size_t entries = 0;
    std::size_t workspace = 0;  ///< The most numbers that the stack and a front hold at once.
    double products = 0;

    [[nodiscard]] std::span<const State> border(const Front& front) const {
        return std::span(borders).subspan(front.border_offset, front.border);
    }
    /// Whether a move is between two different states of one component.
    [[nodiscard]] bool joins(State from, State to) const {
        return to < component.size() && to != from && component[to] == component[from];
    }
    /// The numbers that a factorisation holds.
    [[nodiscard]] double numbers() const { return static_cast<double>(2 * entries + workspace + order.size()); }
};

/// Gives up as soon as the factors are seen to pass the memory limit.
FrontPlan plan_fronts(const Digraph& moves, Meter& meter);

}  // namespace stones::chance
