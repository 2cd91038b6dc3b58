// An open stream, or a file that appears whole or not at all.
#pragma once

#include <exception>
#include <string>

#include <stones/sink.hpp>

namespace stones {

/// The reader of the pipe has seen enough. It is no error.
struct PipeClosed : std::exception {};

/// Buffers what it is given. Until commit() the new file has no name, so nothing is left however the process ends.
class OutputFile : public Sink {
public:
    /// Throws IoError at once when the file could not be written.
    explicit OutputFile(const std::string& path);
    OutputFile(int descriptor, std::string name) : name_(std::move(name)), descriptor_(descriptor) {}
    ~OutputFile() override;
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    void write(std::string_view text) override;
    void flush() override;
    void commit();

    /// The file that commit() would replace. Empty for a stream, a device or a pipe.
    [[nodiscard]] std::string replaced_path() const { return in_place_ ? "" : target_; }

private:
    void open();
    void write_to(int descriptor, std::string_view bytes) const;
    [[noreturn]] void cannot_write() const;

    std::string name_;
    std::string target_;
    bool in_place_ = true;
    int descriptor_ = -1;
    std::string buffer_;
};

void write_file(const std::string& path, std::string_view text);

}  // namespace stones
