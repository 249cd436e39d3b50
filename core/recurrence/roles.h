// Which names of a text stand for the table, the row and the indices, told by how they are used.
// Tested through parseExpression.
#pragma once

#include "recurrence/syntax.h"

namespace coinline {

/// A role that nothing plays is empty.
struct Roles {
  std::string table;  ///< The array or function that is read.
  std::string row;
  std::string first;
  std::string last;
  std::string length;  ///< It is j - i + lengthOffset.
  Value lengthOffset = 0;
  int firstIndex = 0;                  ///< Where the text starts to count.
  const Syntax* lengthLine = nullptr;  ///< The assignment that says so, as "j = i + len - 1".
  bool isTransposed = false;           ///< The last index is written first.
  bool isRecursive = false;            ///< The table is a function.
  const Syntax* target = nullptr;      ///< The cell that is assigned.
  std::vector<std::string> variables;
  std::vector<std::string> prefixSums;
  std::optional<Flaw> flaw;

  bool isIndex(std::string_view name) const {
    return !name.empty() && (name == first || name == last || name == length);
  }
  bool isVariable(std::string_view name) const;
  bool isPrefixSums(std::string_view name) const;
  /// Whether it is the entry of a function's memo under a key made for it, as memo[key] is.
  bool isKeyed(const Syntax& access) const;
  /// Of a cell: a call's arguments that never change are left out.
  std::vector<const Syntax*> indicesOf(const Syntax& access, std::size_t wanted) const;
};

/// Its names must be settled.
Roles rolesIn(const Syntax& block, Clause clause, TableShape shape);

}  // namespace coinline
