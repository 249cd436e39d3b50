# The libFuzzer targets. Every native build compiles them, so that they keep up with the core and
# the lint sees them. Only `npm run fuzz` links them.
option(COIN_LINE_FUZZ "Link the libFuzzer targets, which needs Clang" OFF)

foreach(name expression options row)
  if(COIN_LINE_FUZZ)
    add_executable(fuzz_${name} ${name}.cpp)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT ${name}.cpp)
  endif()
  target_include_directories(fuzz_${name} PRIVATE ../support)
  target_link_libraries(fuzz_${name} PRIVATE coin_line_present coin_line_warnings)
endforeach()
