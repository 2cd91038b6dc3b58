// Reads a rule file, solves the game within small limits, and puts the answer into words.
#include <cstdlib>

#include <stones/answer.hpp>

#include "base/text_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace stones;
    try {
        const Rules rules(parse_rule_file(decode_text({reinterpret_cast<const char*>(data), size}), "rules.toml"));
        if (Rules(rules.settings()).settings() != rules.settings()) std::abort();
        const Options small{.max_memory = 4 << 20, .max_work = 100'000, .search = 500};
        StringSink sink;
        answer("solve", rules.settings(), Format::text, sink, small);
        if (sink.text.find('\x1b') != std::string::npos) std::abort();
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
