// Reading a text file as people save it.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace stones {

/// UTF-8 with "\n" line ends, from UTF-8 (with or without a BOM), UTF-16 or Windows-1252 with any line ends.
std::string decode_text(std::string bytes);

/// The decoded contents of a file, or of standard input for "-". Throws IoError, or LimitError past `max_bytes`.
/// `on_note` is told when the encoding had to be guessed.
std::string read_text_file(const std::string& path, std::uint64_t max_bytes,
                           const std::function<void(std::string_view)>& on_note = nullptr);

}  // namespace stones
