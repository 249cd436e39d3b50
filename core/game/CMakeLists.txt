add_layer(game FOLDERS map methods reader recurrence)

# The wasm is otherwise built for size, and under the sanitizers the limits would take minutes.
if(EMSCRIPTEN OR COIN_LINE_SANITIZE)
  target_compile_options(coin_line_game PRIVATE -O2)
endif()

if(EMSCRIPTEN)
  target_compile_options(coin_line_game PRIVATE -msimd128)
endif()
