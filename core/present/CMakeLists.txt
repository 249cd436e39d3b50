add_layer(present USES coin_line_lesson FOLDERS exports figure methods modes pictures words words/english)

include(${PROJECT_SOURCE_DIR}/tools/cmake/listings.cmake)
embed_listings(${CMAKE_CURRENT_BINARY_DIR}/listings.inc)
target_include_directories(coin_line_present PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
