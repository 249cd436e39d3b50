add_layer(game FOLDERS methods reader)

if(EMSCRIPTEN)
  # All else is built for size, but the solver and the reader are worth their speed.
  target_compile_options(coin_line_game PRIVATE -O2)
endif()
