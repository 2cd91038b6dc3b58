#include "channel.hpp"

namespace stones::python {
namespace {

constexpr std::size_t piece_bytes = 1 << 16;

}  // namespace

void Channel::write(std::string_view text) {
    written_ += text;
    if (written_.size() >= piece_bytes) hand_over(true);
}

void Channel::flush() { hand_over(false); }

void Channel::hand_over(bool is_due) {
    std::unique_lock lock(mutex_);
    // A reader that has stopped asking stops the work too.
    changed_.wait(lock, [&] { return cancelled || news_.text.size() < piece_bytes; });
    if (cancelled) throw Interrupted();
    news_.text += std::exchange(written_, {});
    is_due_ |= is_due || news_.text.size() >= piece_bytes;
    if (is_due_) changed_.notify_all();
}

void Channel::note(std::string_view sentence) {
    const std::scoped_lock lock(mutex_);
    news_.notes.emplace_back(sentence);
}

void Channel::report(const Progress& progress) {
    const std::scoped_lock lock(mutex_);
    news_.unit = progress.unit;
    news_.done = progress.done;
    news_.total = progress.total;
}

void Channel::send(const std::function<void()>& errand) {
    std::unique_lock lock(mutex_);
    news_.errand = &errand;
    is_due_ = awaits_errand_ = true;
    changed_.notify_all();
    changed_.wait(lock, [&] { return cancelled || !awaits_errand_; });
    if (cancelled) throw Interrupted();
    if (errand_failure_) std::rethrow_exception(std::exchange(errand_failure_, nullptr));
}

void Channel::finish(std::exception_ptr failure) {
    const std::scoped_lock lock(mutex_);
    news_.text += written_;
    news_.failure = std::move(failure);
    is_due_ = news_.is_over = true;
    changed_.notify_all();
}

Channel::News Channel::wait() {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, std::chrono::milliseconds(50), [&] { return is_due_; });
    News news = std::exchange(news_, {});
    is_due_ = news_.is_over = news.is_over;
    changed_.notify_all();
    return news;
}

void Channel::errand_done(std::exception_ptr failure) {
    const std::scoped_lock lock(mutex_);
    errand_failure_ = std::move(failure);
    awaits_errand_ = false;
    changed_.notify_all();
}

bool Channel::cancel() {
    std::unique_lock lock(mutex_);
    cancelled = true;
    changed_.notify_all();
    return changed_.wait_for(lock, std::chrono::milliseconds(500), [&] { return news_.is_over; });
}

}  // namespace stones::python
