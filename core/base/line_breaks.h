// Where a line of English or Chinese may end, and how wide text is in a monospaced face.
#pragma once

#include <cstddef>
#include <string_view>

namespace coinline {

/// The start of the text up to the first place where a line may end, with any spaces after it.
std::string_view firstPiece(std::string_view text);

/// Whether the text ends in a Chinese character or mark, after which no space is written.
bool endsWide(std::string_view text);

/// Erring on the wide side for Chinese, whose characters count as two.
std::size_t columnsOf(std::string_view text);

/// The start of the text that fits in so many columns, with any spaces after it. A piece longer
/// than a whole line is broken anywhere.
std::string_view firstLine(std::string_view text, std::size_t columns);

}  // namespace coinline
