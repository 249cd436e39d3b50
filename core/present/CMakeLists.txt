add_layer(present USES coin_line_lesson FOLDERS exports figure methods pictures words)

include(${PROJECT_SOURCE_DIR}/tools/cmake/listings.cmake)
embed_listings(${CMAKE_CURRENT_BINARY_DIR}/listings.inc)
target_include_directories(coin_line_present PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
