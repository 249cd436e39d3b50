// Lays out statements and blocks in a programming language, breaking long lines.
#pragma once

#include "recurrence/code_dialect.h"

namespace coinline {

class CodeWriter {
 public:
  CodeWriter(const Dialect& dialect, int columns) : dialect_(dialect), columns_(columns) {}

  /// `head` is what stands before the value, as "x = " or "return ".
  void statement(std::string_view head, std::string_view value);
  /// Returns the name, numbered if it was taken. With no value, it is given one later.
  std::string declare(std::string_view type, std::string_view name, std::string_view value = {});

  void openIf(std::string_view condition);
  /// Ends an `if` block, and opens the next branch.
  void openElse(std::string_view condition = {});
  /// Counts up to `last`, which is left out unless `includesLast`. Python never includes it, and
  /// pseudocode always does.
  void openFor(std::string_view type, std::string_view index, std::string_view first,
               std::string_view last, bool includesLast);
  void close();

  const std::vector<std::string>& lines() const { return lines_; }

 private:
  int indent() const { return depth_ * (dialect_.hasBraces ? 2 : 4); }
  void write(std::string_view head, std::string_view value, std::string_view tail);
  void wrap(std::string_view text, int start, int hanging);

  const Dialect& dialect_;
  int columns_;
  int depth_ = 0;
  std::vector<std::string> lines_;
  /// None is used twice, since Java and C# do not let a block reuse a name from around it.
  std::vector<std::string> names_;
};

}  // namespace coinline
