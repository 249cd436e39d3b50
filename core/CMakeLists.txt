include(${PROJECT_SOURCE_DIR}/tools/cmake/embed.cmake)

# The languages other than English, each with a .po file.
embed_locales(locales.inc base/locales zh)
embed_listings(coin_listings.inc problems/coins/listings)

add_layer(base)
add_layer(input USES base)
add_layer(trace USES base)
add_layer(figure USES base)
add_layer(recurrence USES trace PRECOMPILES recurrence/expression.h)
add_layer(pictures USES trace figure PRECOMPILES pictures/picture.h)
add_layer(problems USES input recurrence pictures PRECOMPILES problems/run.h)
add_layer(check USES problems PRECOMPILES problems/run.h)
add_layer(lesson USES check PRECOMPILES lesson/lesson.h)
add_layer(view USES lesson PRECOMPILES lesson/lesson.h)

# These loop over a whole row or table. The wasm is otherwise built for size, and in a build for
# tests the limits would take minutes.
file(GLOB hot_loops CONFIGURE_DEPENDS
  base/characters.cpp base/row.cpp input/*.cpp recurrence/*evaluator.cpp trace/recorded_trace.cpp
  pictures/table_cells.cpp problems/coins/map/*.cpp problems/coins/methods/*.cpp
)
# Off the path of a long row. At -O2 they would only add to the page and the solver.
list(FILTER hot_loops EXCLUDE REGEX "/(games|in_place|input_messages|map_guide|map_key|methods|reader|skipped)\\.cpp$")
if(EMSCRIPTEN)
  set_source_files_properties(${hot_loops} PROPERTIES COMPILE_OPTIONS "-O2;-msimd128;${usual_inlining}")
elseif(COIN_LINE_SANITIZE OR CMAKE_BUILD_TYPE STREQUAL Debug)
  set_source_files_properties(${hot_loops} PROPERTIES COMPILE_OPTIONS -O2)
endif()
# A precompiled header serves only files with its own flags.
set_source_files_properties(${hot_loops} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
