// The vector instructions that kernels are built for. All give the same results.
#pragma once

#include <string_view>
#include <vector>

namespace stones {

enum class InstructionSet { portable, avx2, avx512 };

/// Those that this processor runs, the fastest last.
inline std::vector<InstructionSet> instruction_sets() {
    std::vector<InstructionSet> sets{InstructionSet::portable};
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) sets.push_back(InstructionSet::avx2);
    if (__builtin_cpu_supports("avx512bw")) sets.push_back(InstructionSet::avx512);
#endif
    return sets;
}

inline InstructionSet best_instruction_set() { return instruction_sets().back(); }

inline std::string_view name_of(InstructionSet set) {
    return set == InstructionSet::avx512 ? "AVX-512" : set == InstructionSet::avx2 ? "AVX2" : "portable";
}

}  // namespace stones
