add_layer(lesson USES coin_line_game SOURCES
  examples.cpp
  lesson.cpp
  options.cpp
  playback.cpp
  trace.cpp
  update.cpp
)
