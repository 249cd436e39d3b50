// A row from JavaScript's numbers.
#pragma once

#include "base/diagnostic.h"
#include "base/row.h"

namespace coinline {

/// A diagnostic's `found` is the index of the one at fault.
Result<Row> rowFromDoubles(std::span<const double> values);

/// The same from an Int32Array, where only the sum can be at fault.
Result<Row> rowFromIntegers(std::span<const std::int32_t> values);

}  // namespace coinline
