// The three texts that a sweep reads back: its saved state, its label, and shards. Form feeds separate the shards.
#include <stones/error.hpp>
#include <stones/sweep.hpp>

#include "base/text.hpp"
#include "render/sweep/sweep_view.hpp"
#include "sweep/files/merge.hpp"
#include "sweep/files/saved_state.hpp"
#include "sweep/label.hpp"

namespace {

using namespace stones;

void merge_texts(std::string_view text) {
    std::vector<ShardFile> files;
    for (const std::string_view part : split(text, '\f')) {
        files.emplace_back(TextCursor::of_text("shard", std::string(part)));
    }
    StringSink sink;
    const Sweep whole = common_sweep(files);
    merge_shards(files, whole, render::SweepView(whole, Format::text), {}, sink);
}

// A label that is written must read back as itself, or shards of one sweep would not know each other.
void read_label(std::string_view text) {
    const std::string label = shard_label(Sweep(settings_of_label(text)));
    if (shard_label(Sweep(settings_of_label(label))) != label) __builtin_trap();
}

void read_state(std::string_view text) { parse_state(text, "state"); }

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    for (const auto read : {merge_texts, read_label, read_state}) {
        try {
            read({reinterpret_cast<const char*>(data), size});
        } catch (const Error&) {
            continue;  // Refusing is a right answer.
        }
    }
    return 0;
}
