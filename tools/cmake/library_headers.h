// The library headers that most files need. The build and the lint precompile them.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <functional>
#include <memory>
#include <numeric>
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
