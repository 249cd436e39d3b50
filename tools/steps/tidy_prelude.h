// The library headers that most files need. The lint parses them once for each layer.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

// Only the test suites define this.
#ifdef PROJECT_ROOT
#include <gtest/gtest.h>
#endif
