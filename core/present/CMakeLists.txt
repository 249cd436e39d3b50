add_layer(present USES coin_line_lesson FOLDERS exports figure methods modes pictures words words/english)

include(${PROJECT_SOURCE_DIR}/tools/cmake/listings.cmake)
embed_listings(${CMAKE_CURRENT_BINARY_DIR}/listings.inc)
target_include_directories(coin_line_present PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# These loop over every cell in view, each frame.
if(EMSCRIPTEN)
  set_source_files_properties(pictures/map_picture.cpp pictures/table_cells.cpp
    PROPERTIES COMPILE_OPTIONS -O2)
endif()
