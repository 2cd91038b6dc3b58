// The factors of a chain's matrix, over any kind of number.
//
// With W the weights of the moves and S their row sums, the matrix is A = diag(S) - W; for probabilities that is I - Q.
// Within each component A = (I - L) D (I - U), and no entry of L, D or U is negative.
#pragma once

#include <functional>

#include "chance/linear/dense.hpp"
#include "chance/linear/fronts.hpp"
#include "chance/linear/range_watch.hpp"

namespace stones::chance {

enum class Side {
    right,  ///< A x = b: what lies ahead of each state.
    left,   ///< x A = b: what flows into each state.
};

/// It refers to the plan, the moves and the weights that it was made from.
template <class Number>
class Factors {
public:
    /// Told of the products just done. It may throw, to stop the work.
    using Watch = std::function<void(double products, const Progress&)>;

    Factors(const FrontPlan& plan, const Digraph& moves, std::span<const Number> weights, const Watch& watch)
        : plan_(plan), moves_(moves), weights_(weights), local_(plan.order.size()) {
        lower_.reserve(plan.entries);
        upper_.reserve(plan.entries);
        inverse_pivots_.reserve(plan.order.size());
        for (const Front& front : plan.fronts) {
            assemble(front);
            eliminate(front, watch);
            store(front);
        }
        show_to_watch<Number>(weights_), show_to_watch<Number>(lower_), show_to_watch<Number>(upper_),
            show_to_watch<Number>(inverse_pivots_);
        stack_ = std::vector<Number>();
        dense_ = std::vector<Number>();
    }

    /// Both vectors are by state.
    [[nodiscard]] std::vector<Number> solve(Side side, std::vector<Number> values) const {
        std::vector<Number> x(values.size());
        for (State place = 0; place < x.size(); ++place) x[place] = std::move(values[plan_.order[place]]);
        const std::span<const Front> fronts = plan_.fronts;
        if (side == Side::right) {
            for (std::size_t begin = 0, end = 0, offset = 0; begin < fronts.size(); begin = end) {
                while (fronts[end++].border > 0) {
                }
                const auto component = fronts.subspan(begin, end - begin);
                each_crossing(component,
                              [&](State from, State to, const Number& weight) { x[from] += weight * x[to]; });
                substitute(component, lower_, upper_, offset, x);
                offset += entries_of(component);
            }
        } else {
            for (std::size_t end = fronts.size(), begin = 0, offset = plan_.entries; end > 0; end = begin) {
                for (begin = end - 1; begin > 0 && fronts[begin - 1].border > 0;) --begin;
                const auto component = fronts.subspan(begin, end - begin);
                offset -= entries_of(component);
                substitute(component, upper_, lower_, offset, x);
                each_crossing(component,
                              [&](State from, State to, const Number& weight) { x[to] += x[from] * weight; });
            }
        }
        show_to_watch<Number>(x);
        for (State place = 0; place < x.size(); ++place) values[plan_.order[place]] = std::move(x[place]);
        return values;
    }

private:
    static Block<Number> block_of(std::vector<Number>& dense, const Front& front) {
        return {dense.data(), front.size() + 1};
    }

    // Gathers the moves to and from the pivots, and the blocks that earlier fronts left.
    void assemble(const Front& front) {
        const std::size_t leaving = front.size();
        dense_.assign(leaving * (leaving + 1), Number());
        const Block<Number> dense = block_of(dense_, front);
        State index = 0;
        for (; index < front.pivots; ++index) local_[front.first + index] = index;
        for (const State place : plan_.border(front)) local_[place] = index++;

        for (State pivot = 0; pivot < front.pivots; ++pivot) {
            const State place = front.first + pivot;
            const State state = plan_.order[place];
            for (std::size_t move = moves_.first[state]; move < moves_.first[state + 1]; ++move) {
                const State to = moves_.to[move];
                if (!plan_.joins(state, to)) {
                    if (to != state) dense[pivot][leaving] += weights_[move];
                } else if (plan_.place[to] > place) {
                    dense[pivot][local_[plan_.place[to]]] += weights_[move];
                }
            }
            for (const State move : plan_.arrivals.row(place))
                dense[local_[plan_.source[move]]][pivot] += weights_[move];
        }
        for (State child = 0; child < front.children; ++child) {
            columns_.clear();
            for (const State place : plan_.border(*waiting_.back())) columns_.push_back(local_[place]);
            const std::size_t rows = columns_.size();
            columns_.push_back(static_cast<State>(leaving));
            const std::size_t bottom = stack_.size() - rows * (rows + 1);
            const Block<Number> block{&stack_[bottom], rows + 1};
            for (std::size_t i = 0; i < rows; ++i) {
                for (std::size_t j = 0; j <= rows; ++j) dense[columns_[i]][columns_[j]] += block[i][j];
            }
            stack_.resize(bottom);
            waiting_.pop_back();
        }
    }

    void eliminate(const Front& front, const Watch& watch) {
        // In slices, so that even one huge front can be interrupted.
        const auto multiply = [&](Block<Number> sum, Block<Number> left, Block<Number> right, Shape shape) {
            constexpr std::size_t slice = 256;
            for (std::size_t row = 0; row < shape.rows; row += slice) {
                const Shape part{std::min(slice, shape.rows - row), shape.depth, shape.columns};
                multiply_add(sum.from(row, 0), left.from(row, 0), right, part);
                unreported_ += part.rows * part.depth * part.columns;
                if (unreported_ < report_every) continue;
                watch(static_cast<double>(unreported_), {"states", front.first, plan_.order.size()});
                unreported_ = 0;
            }
        };
        const Block<Number> dense = block_of(dense_, front);
        const std::size_t pivots = front.pivots;
        eliminate_pivots(dense, front.size(), pivots, multiply);
        multiply(dense.from(pivots, pivots), dense.from(pivots, 0), dense.from(0, pivots),
                 {front.border, pivots, std::size_t{front.border} + 1});
    }

    void store(const Front& front) {
        const Block<Number> dense = block_of(dense_, front);
        const std::size_t size = front.size();
        for (std::size_t pivot = 0; pivot < front.pivots; ++pivot) {
            inverse_pivots_.push_back(dense[pivot][pivot]);
            upper_.insert(upper_.end(), dense[pivot] + pivot + 1, dense[pivot] + size);
            for (std::size_t i = pivot + 1; i < size; ++i) lower_.push_back(dense[i][pivot] * dense[pivot][pivot]);
        }
        for (std::size_t i = front.pivots; i < size; ++i) {
            stack_.insert(stack_.end(), dense[i] + front.pivots, dense[i] + size + 1);
        }
        if (front.border > 0) waiting_.push_back(&front);
    }

    static std::size_t entries_of(std::span<const Front> component) {
        std::size_t entries = 0;
        for (const Front& front : component) entries += front.entries();
        return entries;
    }

    // The moves from a component to other components, between places.
    template <class Visit>
    void each_crossing(std::span<const Front> component, const Visit& visit) const {
        for (State place = component.front().first; place < component.back().first + component.back().pivots; ++place) {
            const State state = plan_.order[place];
            for (std::size_t move = moves_.first[state]; move < moves_.first[state + 1]; ++move) {
                const State to = moves_.to[move];
                if (to >= moves_.size() || plan_.component[to] == plan_.component[state]) continue;
                visit(place, plan_.place[to], weights_[move]);
            }
        }
    }

    // Passes each value on to later states by one factor, and collects from them by the other.
    void substitute(std::span<const Front> component, const std::vector<Number>& passing,
                    const std::vector<Number>& collecting, std::size_t offset, std::vector<Number>& x) const {
        for (const Front& front : component) {
            const State end = front.first + front.pivots;
            for (State pivot = front.first; pivot < end; ++pivot) {
                const Number value = x[pivot];
                const Number* factor = passing.data() + offset;
                offset += end - pivot - 1 + front.border;
                if (is_zero(value)) continue;
                for (State later = pivot + 1; later < end; ++later) x[later] += *factor++ * value;
                for (const State later : plan_.border(front)) x[later] += *factor++ * value;
            }
        }
        show_to_watch<Number>(std::span(x).subspan(
            component.front().first, component.back().first + component.back().pivots - component.front().first));
        for (auto front = component.rbegin(); front != component.rend(); ++front) {
            const State end = front->first + front->pivots;
            for (State pivot = end; pivot-- > front->first;) {
                offset -= end - pivot - 1 + front->border;
                const Number* factor = collecting.data() + offset;
                Number value = x[pivot] * inverse_pivots_[pivot];
                for (State later = pivot + 1; later < end; ++later) value += *factor++ * x[later];
                for (const State later : plan_.border(*front)) value += *factor++ * x[later];
                x[pivot] = std::move(value);
            }
        }
    }

    static constexpr std::size_t report_every = std::is_trivially_copyable_v<Number> ? 100'000 : 100;

    const FrontPlan& plan_;
    const Digraph& moves_;
    std::span<const Number> weights_;
    // For each pivot in turn, its column of L and its row of U over the rest of its front.
    std::vector<Number> lower_;
    std::vector<Number> upper_;
    std::vector<Number> inverse_pivots_;

    // Only while factorising.
    std::vector<Number> dense_;
    std::vector<Number> stack_;
    std::vector<const Front*> waiting_;
    std::vector<State> local_;
    std::vector<State> columns_;
    std::size_t unreported_ = 0;
};

}  // namespace stones::chance
