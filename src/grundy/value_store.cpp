#include "grundy/value_store.hpp"

#include <cstring>
#include <new>

#include "base/meter.hpp"

namespace stones::grundy {
namespace {

// From the end, so that no value is overwritten before it is read.
template <class Narrow, class ExtendedFloat>
void widen_in_place(void* block, std::uint64_t count, std::uint32_t appended) {
    auto* bytes = static_cast<unsigned char*>(block);
    auto wide = static_cast<ExtendedFloat>(appended);
    std::memcpy(bytes + count * sizeof wide, &wide, sizeof wide);
    while (count-- > 0) {
        Narrow narrow = 0;
        std::memcpy(&narrow, bytes + count * sizeof narrow, sizeof narrow);
        wide = narrow;
        std::memcpy(bytes + count * sizeof wide, &wide, sizeof wide);
    }
}

}  // namespace

void ValueStore::reserve(std::uint64_t count) {
    if (count * width_ <= bytes_) return;
    require_memory({.max_memory = max_bytes_}, static_cast<double>(count * width_), "the list of Grundy values");
    void* old = block_.release();
    void* grown = std::realloc(old, count * width_);
    block_.reset(grown != nullptr ? grown : old);
    if (grown == nullptr) throw std::bad_alloc();
    bytes_ = count * width_;
}

// A mex is at most twice the largest value before it, so one doubling of the width is enough.
void ValueStore::append_wider(std::uint64_t heap, std::uint32_t value) {
    reserve(2 * (heap + 1));
    if (width_ == 1) {
        widen_in_place<std::uint8_t, std::uint16_t>(block_.get(), heap, value);
    } else {
        widen_in_place<std::uint16_t, std::uint32_t>(block_.get(), heap, value);
    }
    width_ *= 2;
    size_ = heap + 1;
}

}  // namespace stones::grundy
