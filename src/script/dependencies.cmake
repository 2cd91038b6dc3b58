stones_find(Lua54 MODULE)
target_link_libraries(stones PRIVATE Lua54::Lua)

stones_embed(stones script_files "${PROJECT_SOURCE_DIR}/games/*.lua")
