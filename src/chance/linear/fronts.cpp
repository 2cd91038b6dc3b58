#include "chance/linear/fronts.hpp"

#include <utility>

#include "chance/linear/ordering.hpp"

namespace stones::chance {
namespace {

std::vector<State> places_in(const std::vector<State>& order) {
    std::vector<State> place(order.size());
    for (State i = 0; i < order.size(); ++i) place[order[i]] = i;
    return place;
}

// The parent of a state is the first later one that it is joined to when its turn comes (Liu's algorithm).
std::vector<State> elimination_tree(const Digraph& neighbours, const std::vector<State>& order) {
    std::vector<State> parent(order.size(), no_state);
    std::vector<State> ancestor(order.size(), no_state);
    std::vector<bool> gone(order.size());
    for (const State state : order) {
        for (State climber : neighbours.row(state)) {
            while (gone[climber]) {
                const State above = std::exchange(ancestor[climber], state);
                if (above == no_state) parent[climber] = state;
                climber = above == no_state ? state : above;
            }
        }
        gone[state] = true;
    }
    return parent;
}

// The same elimination with each subtree in one run, so that blocks can wait on a stack. A tree is a component.
std::vector<State> in_postorder(const std::vector<State>& order, const std::vector<State>& parent,
                                const Components& components) {
    std::vector<State> subtree(order.size(), 1);
    std::vector<State> component_end(components.count);
    for (const State state : order) {
        if (parent[state] != no_state) subtree[parent[state]] += subtree[state];
        ++component_end[components.of[state]];
    }
    std::partial_sum(component_end.begin(), component_end.end(), component_end.begin());
    std::vector<State> free_end(order.size());
    std::vector<State> postorder(order.size());
    for (auto state = order.rbegin(); state != order.rend(); ++state) {
        State& end = parent[*state] == no_state ? component_end[components.of[*state]] : free_end[parent[*state]];
        free_end[*state] = end - 1;
        postorder[end - 1] = *state;
        end -= subtree[*state];
    }
    return postorder;
}

// Takes the pivots in order. Each joins the front before it when that adds few zeros, since wide fronts run faster.
class FrontBuilder {
public:
    FrontBuilder(FrontPlan& plan, const Digraph& neighbours)
        : plan_(plan), neighbours_(neighbours), listed_(plan.order.size()) {}

    void add(State pivot) {
        const bool follows = next_ < border_.size() && border_[next_] == pivot;
        fresh_.clear();
        if (!follows) close();
        next_ += follows ? 1 : 0;
        const State children = take_children(pivot);
        for (const State neighbour : neighbours_.row(plan_.order[pivot])) list(plan_.place[neighbour], pivot);

        const std::size_t zeros = zeros_ + fresh_.size() * open_.pivots;
        const std::size_t size = open_.pivots + 1 + (border_.size() - next_) + fresh_.size();
        if (follows && !fresh_.empty() && size > small_front && zeros * zero_share > open_.pivots * size) {
            --next_;
            store();  // Its block goes straight to the new front.
            ++next_;
            open_ = {.first = pivot, .children = 1};
            zeros_ = 0;
        } else {
            zeros_ = zeros;
        }
        if (open_.pivots++ == 0) open_.first = pivot;
        open_.children += children;
        if (fresh_.empty()) return;
        std::ranges::sort(fresh_);
        merged_.clear();
        std::merge(border_.begin() + static_cast<std::ptrdiff_t>(next_), border_.end(), fresh_.begin(), fresh_.end(),
                   std::back_inserter(merged_));
        border_.swap(merged_);
        next_ = 0;
    }

    void close() {
        if (open_.pivots == 0) return;
        store();
        if (open_.border > 0) waiting_.push_back(open_);
        for (const State place : plan_.border(open_)) listed_[place] = false;
        open_ = {};
        border_.clear();
        next_ = 0;
        zeros_ = 0;
    }

private:
    static constexpr std::size_t small_front = 6;
    static constexpr std::size_t zero_share = 8;  // At most one entry in this many.

    void list(State place, State pivot) {
        if (place <= pivot || listed_[place]) return;
        listed_[place] = true;
        fresh_.push_back(place);
    }

    State take_children(State pivot) {
        State count = 0;
        for (; !waiting_.empty() && plan_.border(waiting_.back()).front() == pivot; waiting_.pop_back(), ++count) {
            for (const State place : plan_.border(waiting_.back())) list(place, pivot);
        }
        return count;
    }

    void store() {
        open_.border = static_cast<State>(border_.size() - next_);
        open_.border_offset = plan_.borders.size();
        plan_.borders.insert(plan_.borders.end(), border_.end() - open_.border, border_.end());
        plan_.fronts.push_back(open_);
        plan_.entries += open_.entries();
        plan_.products += open_.products();
    }

    FrontPlan& plan_;
    const Digraph& neighbours_;
    Front open_;
    std::vector<State> border_;  // The open front's is that from `next_` on.
    std::size_t next_ = 0;
    std::size_t zeros_ = 0;
    std::vector<bool> listed_;  // In that border, or in `fresh_`.
    std::vector<State> fresh_;
    std::vector<State> merged_;
    std::vector<Front> waiting_;
};

std::size_t workspace_of(const std::vector<Front>& fronts) {
    std::vector<std::size_t> heights{0};
    std::size_t highest = 0;
    std::size_t widest = 0;
    for (const Front& front : fronts) {
        heights.resize(heights.size() - front.children);
        if (front.border > 0) heights.push_back(heights.back() + std::size_t{front.border} * (front.border + 1));
        highest = std::max(highest, heights.back());
        widest = std::max(widest, front.size());
    }
    return highest + widest * (widest + 1);
}

}  // namespace

FrontPlan plan_fronts(const Digraph& moves, Meter& meter) {
    const State size = moves.size();
    const Components components = strong_components(moves);
    FrontPlan plan;
    plan.component = components.of;
    const auto each_inner_move = [&](const auto& visit) {
        for (State from = 0; from < size; ++from) {
            for (std::size_t move = moves.first[from]; move < moves.first[from + 1]; ++move) {
                if (plan.joins(from, moves.to[move])) visit(from, moves.to[move], static_cast<State>(move));
            }
        }
    };
    const Digraph neighbours = digraph_of(size, [&](const auto& add) {
        each_inner_move([&](State from, State to, State /*move*/) {
            add(from, to);
            add(to, from);
        });
    });
    const std::vector<State> order = minimum_degree_order(neighbours);
    plan.order = in_postorder(order, elimination_tree(neighbours, order), components);
    plan.place = places_in(plan.order);

    FrontBuilder builder(plan, neighbours);
    for (State pivot = 0; pivot < size; ++pivot) {
        builder.add(pivot);
        meter.spend(
            price::planned_state + price::planned_move * static_cast<double>(neighbours.row(plan.order[pivot]).size()),
            {"states", pivot, size});
        meter.expect_memory(2.0 * sizeof(double) * static_cast<double>(plan.entries));
    }
    builder.close();
    plan.workspace = workspace_of(plan.fronts);

    plan.source.resize(moves.to.size());
    plan.arrivals = digraph_of(size, [&](const auto& add) {
        each_inner_move([&](State from, State to, State move) {
            plan.source[move] = plan.place[from];
            if (plan.place[from] > plan.place[to]) add(plan.place[to], move);
        });
    });
    return plan;
}

}  // namespace stones::chance
