cmake_minimum_required(VERSION 3.25)
project(CoinLine LANGUAGES CXX)

option(COIN_LINE_SCREEN "Build the Dear ImGui screen as well as the core" ${EMSCRIPTEN})
option(COIN_LINE_BENCHMARKS "Build the native benchmarks, which need Google Benchmark" OFF)
option(COIN_LINE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(tools/cmake/pins.cmake)

add_library(coin_line_warnings INTERFACE)
target_compile_options(coin_line_warnings INTERFACE -Wall -Wextra -Wpedantic -Wshadow -Werror)

if(COIN_LINE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

if(EMSCRIPTEN)
  # conda-forge pairs Emscripten with versions of LLVM and Binaryen that it works with but warns about.
  add_compile_options(-Oz -flto -fno-exceptions -Wno-version-check -ffile-prefix-map=${PROJECT_SOURCE_DIR}=.)
  add_link_options(-Oz -flto -fno-exceptions -Wno-version-check)
  include(tools/cmake/runtime_licences.cmake)
endif()

# A layer sees its own headers and those of the layers it uses, so a wrong-way include fails.
function(add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;FOLDERS")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(coin_line_${name} STATIC ${sources})
  target_include_directories(coin_line_${name} PUBLIC . ${layer_FOLDERS})
  target_link_libraries(coin_line_${name} PUBLIC ${layer_USES} PRIVATE coin_line_warnings)
endfunction()

add_subdirectory(core/game)
add_subdirectory(core/lesson)
add_subdirectory(core/present)

if(COIN_LINE_SCREEN)
  add_subdirectory(wasm)
endif()

if(NOT EMSCRIPTEN)
  enable_testing()
  add_subdirectory(tests)
endif()
