# The native kernels under Google Benchmark.
