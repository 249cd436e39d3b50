include(${PROJECT_SOURCE_DIR}/tools/cmake/imgui.cmake)

add_layer(ui USES coin_line_present imgui)
