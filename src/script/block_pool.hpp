// Memory for an interpreter. Nearly all that a script allocates is small and soon freed, so freed blocks are kept
// for the next request of their size.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <new>
#include <utility>

namespace stones::script {

class BlockPool {
public:
    BlockPool() = default;
    BlockPool(const BlockPool&) = delete;
    BlockPool& operator=(const BlockPool&) = delete;
    ~BlockPool() {
        for (Spare* spare : spares_) {
            while (spare != nullptr) std::free(std::exchange(spare, spare->next));
        }
    }

    /// As realloc, for a block of that size or none.
    void* resize(void* block, std::size_t old_size, std::size_t new_size) {
        const std::size_t kind = kind_of(new_size);
        if (kind >= kinds) return std::realloc(block, new_size);
        if (block != nullptr && kind == kind_of(old_size)) return block;
        void* const moved = take(kind);
        if (moved != nullptr && block != nullptr) {
            std::memcpy(moved, block, std::min(old_size, new_size));
            release(block, old_size);
        }
        return moved;
    }

    void release(void* block, std::size_t size) {
        const std::size_t kind = kind_of(size);
        if (block == nullptr || kind >= kinds || spare_count_ == most_spares) return std::free(block);
        spares_[kind] = new (block) Spare{spares_[kind]};
        ++spare_count_;
    }

private:
    struct Spare {
        Spare* next;
    };

    static constexpr std::size_t kinds = 17;
    static constexpr std::size_t most_spares = 1 << 13;
    // The sizes that the C library gives anyway: 8 bytes more than a multiple of 16.
    static std::size_t kind_of(std::size_t size) { return (size + 7) / 16; }

    void* take(std::size_t kind) {
        if (spares_[kind] == nullptr) return std::malloc(16 * kind + 8);
        --spare_count_;
        return std::exchange(spares_[kind], spares_[kind]->next);
    }

    std::array<Spare*, kinds> spares_{};
    std::size_t spare_count_ = 0;
};

}  // namespace stones::script
