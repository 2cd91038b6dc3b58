add_executable(baselines EXCLUDE_FROM_ALL)
stones_configure(baselines)
stones_add_unit(baselines baselines 3 baselines)
# The baselines get every help that the compiler can give.
target_compile_options(baselines PRIVATE -march=native)
