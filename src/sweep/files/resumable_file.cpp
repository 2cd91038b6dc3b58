#include "sweep/files/resumable_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "base/fail.hpp"
#include "base/output_file.hpp"
#include "base/text.hpp"
#include "base/text_file.hpp"

#include "sweep/label.hpp"

namespace stones {
namespace {

// Enough to notice another file in the place of ours, without reading terabytes again.
constexpr std::uint64_t hashed_tail = 4096;
constexpr std::uint64_t largest_state = 1 << 24;

bool is_there(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

[[noreturn]] void cannot_extend(const std::string& path) {
    fail<IoError>("cannot write {}: {}", printable(path), std::strerror(errno));
}

}  // namespace

ResumableFile::Descriptor::~Descriptor() {
    if (number >= 0) close(number);
}

ResumableFile::ResumableFile(std::string path, SavedState fresh, bool resume, Sink& notes)
    : path_(std::move(path)),
      partial_path_(path_ + ".partial"),
      state_path_(path_ + ".resume"),
      state_(std::move(fresh)) {
    const bool has_partial = is_there(partial_path_);
    if (has_partial) lock_partial();
    if (is_there(state_path_)) {
        load_state(resume, notes);
    } else if (resume) {
        notes.note(fmt::format("there is no {}, so the sweep starts from its beginning", state_path_));
    }
    bytes_ = state_.bytes;
    renamed_ = state_.finished && !has_partial && is_there(path_);
    if (renamed_) return;
    if (bytes_ > 0 && (!has_partial || tail_hash() != state_.tail_hash)) {
        fail("{} is missing, cut short or changed; put it back, or delete {} to start afresh", printable(partial_path_),
             printable(state_path_));
    }
    if (!has_partial) lock_partial();
    if (ftruncate(partial_.number, static_cast<off_t>(bytes_)) != 0) cannot_extend(partial_path_);
}

ResumableFile::~ResumableFile() {
    if (!renamed_ && !is_there(state_path_)) unlink(partial_path_.c_str());
}

void ResumableFile::lock_partial() {
    partial_.number = open(partial_path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
    if (partial_.number < 0) cannot_extend(partial_path_);
    // Some network file systems have no locks at all, and that is no reason to stop.
    if (flock(partial_.number, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        fail<IoError>("another sweep is writing {}; wait for it, or choose another --output", printable(path_));
    }
}

void ResumableFile::load_state(bool resume, Sink& notes) {
    const std::string name = printable(state_path_);
    SavedState saved = parse_state(read_text_file(state_path_, largest_state), name);
    if (saved.label != state_.label) {
        fail("{} holds unfinished work on another sweep: {}\n{}", name, label_as_flags(saved.label),
             "Give those flags with --resume, choose another --output, or delete that file");
    }
    if (saved.format != state_.format) {
        fail("{} was begun with --format {}; give that with --resume, or delete that file", name,
             printable(saved.format));
    }
    if (!resume) {
        fail("{} holds unfinished work on this sweep; add --resume to go on, or delete it to start afresh", name);
    }
    if (saved.records.size() != state_.records.size()) fail("{} is damaged; delete it to start afresh", name);
    state_ = std::move(saved);
    notes.note(fmt::format("going on after {}", counted(state_.games, "game")));
}

std::uint64_t ResumableFile::tail_hash() const {
    std::string tail(std::min(bytes_, hashed_tail), '\0');
    const ssize_t count = pread(partial_.number, tail.data(), tail.size(), static_cast<off_t>(bytes_ - tail.size()));
    tail.resize(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    return hash_of(tail);
}

void ResumableFile::write(std::string_view text) {
    for (std::size_t done = 0; done < text.size();) {
        const ssize_t count =
            pwrite(partial_.number, &text[done], text.size() - done, static_cast<off_t>(bytes_ + done));
        if (count < 0 && errno != EINTR) cannot_extend(partial_path_);
        done += static_cast<std::size_t>(std::max<ssize_t>(count, 0));
    }
    bytes_ += text.size();
}

void ResumableFile::store(SavedState state) {
    // Dropping the torn end of a failed write may also make room for the state on a full disk.
    if (ftruncate(partial_.number, static_cast<off_t>(bytes_)) != 0 || fsync(partial_.number) != 0) {
        cannot_extend(partial_path_);
    }
    state.bytes = bytes_;
    state.tail_hash = tail_hash();
    write_file(state_path_, state_text(state));
    state_ = std::move(state);
}

void ResumableFile::save(std::uint64_t games, const std::vector<SweepRecord>& records) {
    store({.label = state_.label, .format = state_.format, .games = games, .records = records});
}

void ResumableFile::finish() {
    if (!renamed_) {
        SavedState last = state_;
        last.finished = true;
        store(std::move(last));
        struct stat old{};
        if (stat(path_.c_str(), &old) == 0) fchmod(partial_.number, old.st_mode & 0777);
        if (rename(partial_path_.c_str(), path_.c_str()) != 0) cannot_extend(path_);
        renamed_ = true;
    }
    unlink(state_path_.c_str());
}

}  // namespace stones
