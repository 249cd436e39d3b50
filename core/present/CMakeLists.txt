add_layer(present USES coin_line_lesson FOLDERS figure SOURCES
  controls.cpp
  figure/coin_strip.cpp
  figure/motion.cpp
  figure/palette.cpp
  figure/table_figure.cpp
  figure/table_geometry.cpp
  messages.cpp
  say.cpp
  story.cpp
  view.cpp
  viewer.cpp
)
