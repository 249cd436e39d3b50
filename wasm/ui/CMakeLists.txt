include(${PROJECT_SOURCE_DIR}/tools/cmake/imgui.cmake)

add_layer(ui USES coin_line_present imgui SOURCES
  fonts.cpp
  icons.cpp
  layout.cpp
  painter.cpp
  result_panel.cpp
  rule_panel.cpp
  screen.cpp
  scrubber.cpp
  sheet.cpp
  step_panel.cpp
  table_panel.cpp
  widgets.cpp
)
