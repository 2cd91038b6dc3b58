stones_find(tomlplusplus 3 CONFIG)
# Header-only, so that neither the program nor users of the library need it when they run.
target_include_directories(stones SYSTEM PRIVATE
    "$<BUILD_INTERFACE:$<TARGET_PROPERTY:tomlplusplus::tomlplusplus,INTERFACE_INCLUDE_DIRECTORIES>>")

stones_embed(stones game_files "${PROJECT_SOURCE_DIR}/games/*.toml")
