# Parsing headers would take most of a file's time. The lint goes without the project's precompiled
# headers, so it notices a file that leans on them.
function(precompile_headers target)
  list(TRANSFORM ARGN REPLACE "(.+)" "<\\1>" OUTPUT_VARIABLE own_headers)
  target_precompile_headers(${target} PRIVATE
    ${PROJECT_SOURCE_DIR}/tools/cmake/library_headers.h ${own_headers}
  )
endfunction()

# Makes the folder a library, coin_line_<name>, and stops if it includes from a layer that it does
# not use. All layers share one include root, so the compiler alone would not notice.
# PRECOMPILES names the headers that most of its files include.
function(add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;PRECOMPILES")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
  list(FILTER files EXCLUDE REGEX "/listings/[a-z]+/[^/]+$")
  add_library(coin_line_${name} STATIC ${files})
  target_include_directories(coin_line_${name} PUBLIC . PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(coin_line_${name} PRIVATE coin_line_warnings)
  precompile_headers(coin_line_${name} ${layer_PRECOMPILES})
  set(visible ${name})
  foreach(used IN LISTS layer_USES)
    target_link_libraries(coin_line_${name} PUBLIC coin_line_${used})
    get_target_property(below coin_line_${used} VISIBLE_LAYERS)
    list(APPEND visible ${below})
  endforeach()
  set_target_properties(coin_line_${name} PROPERTIES VISIBLE_LAYERS "${visible}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  list(JOIN visible "|" allowed)
  foreach(path IN LISTS files)
    file(STRINGS ${path} strays REGEX "^#include \".*\\.h\"")
    list(FILTER strays EXCLUDE REGEX "\"(${allowed})/")
    if(strays)
      message(SEND_ERROR "${path} is in the layer ${name}, which may not have: ${strays}")
    endif()
  endforeach()
endfunction()
