// Numbers each distinct state, and keeps its bytes once.
#pragma once

#include <string_view>
#include <vector>

#include "base/digraph.hpp"
#include "base/meter.hpp"

namespace stones::script {

class StateTable {
public:
    explicit StateTable(Meter& meter) : meter_(meter) {}

    [[nodiscard]] State size() const { return static_cast<State>(ends_.size() - 1); }
    /// It lasts until the next state is added.
    [[nodiscard]] std::string_view operator[](State state) const {
        return {bytes_.data() + ends_[state], ends_[state + 1] - ends_[state]};
    }

    void prefetch(std::size_t hash) const { __builtin_prefetch(&slots_[mark_of(hash) & (slots_.size() - 1)]); }

    /// `hash` is std::hash of the code.
    State number(std::string_view code, std::size_t hash) {
        const std::uint32_t mark = mark_of(hash);
        std::size_t at = mark & (slots_.size() - 1);
        for (; slots_[at].state != no_state; at = (at + 1) & (slots_.size() - 1)) {
            if (slots_[at].mark == mark && (*this)[slots_[at].state] == code) return slots_[at].state;
        }
        slots_[at] = {mark, size()};
        make_room(bytes_, code.size(), meter_);
        bytes_.insert(bytes_.end(), code.begin(), code.end());
        push_counted(ends_, bytes_.size(), meter_);
        if (size() > slots_.size() / 4 * 3) grow();
        return size() - 1;
    }

    /// No more will be added.
    void close() {
        meter_.release(static_cast<double>((slots_.size() - first_slots) * sizeof(Slot)));
        slots_ = std::vector<Slot>(first_slots);
    }

private:
    static constexpr std::size_t first_slots = 64;

    struct Slot {
        std::uint32_t mark = 0;
        State state = no_state;
    };

    static std::uint32_t mark_of(std::size_t hash) { return static_cast<std::uint32_t>(hash); }

    void grow() {
        meter_.hold(static_cast<double>(2 * slots_.size() * sizeof(Slot)));
        const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(2 * slots_.size()));
        for (const Slot slot : old) {
            std::size_t at = slot.mark & (slots_.size() - 1);
            while (slot.state != no_state && slots_[at].state != no_state) at = (at + 1) & (slots_.size() - 1);
            if (slot.state != no_state) slots_[at] = slot;
        }
        meter_.release(static_cast<double>(old.size() * sizeof(Slot)));
    }

    Meter& meter_;
    std::vector<char> bytes_;
    std::vector<std::size_t> ends_{0};
    std::vector<Slot> slots_{first_slots};
};

}  // namespace stones::script
