# Everything that CMake may download, each with the hash that it must have.

# Dear ImGui 1.92.2b.
set(imgui_url https://github.com/ocornut/imgui/archive/45acd5e0e82f4c954432533ae9985ff0e1aad6d5.tar.gz)
set(imgui_hash SHA256=97484925aec2f4d3e913d6644d46b234f8d6d8d98c6aa9c50109e0f0df772090)

set(googletest_url https://github.com/google/googletest/archive/refs/tags/v1.17.0.tar.gz)
set(googletest_hash SHA256=65fab701d9829d38cb77c14acdc431d2108bfdbf8979e40eb8ae567edf10b27c)

set(benchmark_url https://github.com/google/benchmark/archive/refs/tags/v1.9.4.tar.gz)
set(benchmark_hash SHA256=b334658edd35efcf06a99d9be21e4e93e092bd5f95074c1673d5c8705d95c104)
