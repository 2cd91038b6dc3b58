# scripts/build-web configures this with Emscripten.
add_executable(stones_solver)
stones_configure(stones_solver)
stones_add_unit(stones_solver solver s solver)
target_link_libraries(stones_solver PRIVATE stones fmt::fmt Boost::headers nlohmann_json::nlohmann_json embind)
target_link_options(stones_solver PRIVATE -O1 -sMODULARIZE -sEXPORT_NAME=loadSolver -sENVIRONMENT=worker -sASSERTIONS=0
                    -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=8MB -sINITIAL_MEMORY=32MB --no-entry -Wno-version-check)
set_target_properties(stones_solver PROPERTIES OUTPUT_NAME solver RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
