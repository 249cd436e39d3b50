# The native kernels under Google Benchmark.
if(NOT COIN_LINE_BENCHMARKS)
  return()
endif()

set(BENCHMARK_ENABLE_INSTALL OFF)
set(BENCHMARK_ENABLE_TESTING OFF)
FetchContent_Declare(benchmark
  URL ${benchmark_url}
  URL_HASH ${benchmark_hash}
  FIND_PACKAGE_ARGS
)
FetchContent_MakeAvailable(benchmark)

add_executable(kernel_bench kernel_bench.cpp)
target_include_directories(kernel_bench PRIVATE ../support)
target_link_libraries(kernel_bench PRIVATE coin_line_problems coin_line_warnings benchmark::benchmark_main)
