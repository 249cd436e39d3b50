# The libFuzzer targets. Every native build compiles them, so that they keep up with the core and
# the lint sees them. A build with the sanitizers links them, if its compiler has libFuzzer.
if(COIN_LINE_SANITIZE)
  include(CheckCXXSourceCompiles)
  set(CMAKE_REQUIRED_LINK_OPTIONS -fsanitize=fuzzer)
  check_cxx_source_compiles([[extern "C" int LLVMFuzzerTestOneInput() { return 0; }]] has_libfuzzer)
endif()

# Counters in the layers that read text let the tests' own build guide a short run. Tracing
# comparisons too would slow the tests, and would let addresses steer the fuzzer.
if(has_libfuzzer)
  foreach(layer base input recurrence check lesson)
    target_compile_options(coin_line_${layer} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
  endforeach()
endif()

file(GLOB fuzz_sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS fuzz_sources)
  cmake_path(GET source STEM name)
  if(has_libfuzzer)
    add_executable(fuzz_${name} ${source})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT ${source})
  endif()
  target_include_directories(fuzz_${name} PRIVATE ../support)
  target_link_libraries(fuzz_${name} PRIVATE coin_line_view coin_line_warnings)
endforeach()
