add_layer(game FOLDERS map methods reader recurrence)

# The wasm is otherwise built for size, and under the sanitizers the limits would take minutes.
if(EMSCRIPTEN OR COIN_LINE_SANITIZE)
  target_compile_options(coin_line_game PRIVATE -O2)
endif()

if(EMSCRIPTEN)
  target_compile_options(coin_line_game PRIVATE -msimd128)
  # These are off the path of a long row, and at -O2 they put solver.mjs over its size.
  set_source_files_properties(reader/games.cpp reader/reader.cpp reader/skipped.cpp
    PROPERTIES COMPILE_OPTIONS -Oz)
endif()
