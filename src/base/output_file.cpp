#include "base/output_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <random>

#include "base/fail.hpp"
#include "base/text.hpp"

namespace stones {
namespace {

constexpr std::size_t output_block = 1 << 16;

std::string folder_of(const std::string& path) { return (std::filesystem::path(path).parent_path() / ".").string(); }

std::string fresh_name_beside(const std::string& path) {
    return fmt::format("{}/.stones-{:x}", folder_of(path), std::random_device()());
}

int create(const std::string& path) { return ::open(path.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666); }

}  // namespace

OutputFile::OutputFile(const std::string& path) : name_(printable(path)) {
    std::error_code error;
    const auto status = std::filesystem::status(path, error);
    if (path.empty() || std::filesystem::is_directory(status))
        fail<IoError>("cannot write '{}': name a file, not a folder", name_);
    in_place_ = std::filesystem::is_other(status);
    // Replace what a symbolic link points to, not the link.
    const std::filesystem::path resolved = std::filesystem::canonical(path, error);
    target_ = error || in_place_ ? path : resolved.string();
    if (!in_place_ && access(folder_of(target_).c_str(), W_OK) != 0) cannot_write();
    if (std::filesystem::exists(status) && access(target_.c_str(), W_OK) != 0) cannot_write();
}

OutputFile::~OutputFile() {
    if (!target_.empty() && descriptor_ >= 0) close(descriptor_);
}

void OutputFile::cannot_write() const { fail<IoError>("cannot write {}: {}", name_, std::strerror(errno)); }

void OutputFile::open() {
    if (in_place_) descriptor_ = ::open(target_.c_str(), O_WRONLY | O_CLOEXEC);
#ifdef O_TMPFILE
    if (!in_place_) descriptor_ = ::open(folder_of(target_).c_str(), O_RDWR | O_TMPFILE | O_CLOEXEC, 0666);
#endif
    if (!in_place_ && descriptor_ < 0) {
        const std::string temporary = fresh_name_beside(target_);
        if (descriptor_ = create(temporary); descriptor_ >= 0) unlink(temporary.c_str());
    }
    if (descriptor_ < 0) cannot_write();
}

void OutputFile::write(std::string_view text) {
    buffer_ += text;
    if (buffer_.size() >= output_block) flush();
}

void OutputFile::write_to(int descriptor, std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno == EPIPE) throw PipeClosed();
        if (written < 0 && errno != EINTR) cannot_write();
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
}

void OutputFile::flush() {
    if (descriptor_ < 0) open();
    write_to(descriptor_, buffer_);
    buffer_.clear();
}

void OutputFile::commit() {
    flush();
    if (in_place_) return;
    if (fsync(descriptor_) != 0) cannot_write();
    const std::string named = fresh_name_beside(target_);
    const std::string nameless = fmt::format("/proc/self/fd/{}", descriptor_);
    try {
        // Only a file from O_TMPFILE can be given a name. Any other is copied.
        if (linkat(AT_FDCWD, nameless.c_str(), AT_FDCWD, named.c_str(), AT_SYMLINK_FOLLOW) != 0) {
            OutputFile copy(create(named), name_);
            copy.target_ = named;
            if (copy.descriptor_ < 0 || lseek(descriptor_, 0, SEEK_SET) != 0) cannot_write();
            std::string block(output_block, '\0');
            for (ssize_t count = 0; (count = read(descriptor_, block.data(), block.size())) != 0;) {
                if (count < 0) cannot_write();
                write_to(copy.descriptor_, {block.data(), static_cast<std::size_t>(count)});
            }
            if (fsync(copy.descriptor_) != 0) cannot_write();
        }
        if (struct stat old{}; stat(target_.c_str(), &old) == 0) chmod(named.c_str(), old.st_mode & 0777);
        if (rename(named.c_str(), target_.c_str()) != 0) cannot_write();
    } catch (const IoError&) {
        unlink(named.c_str());
        throw;
    }
}

void write_file(const std::string& path, std::string_view text) {
    OutputFile file(path);
    file.write(text);
    file.commit();
}

}  // namespace stones
