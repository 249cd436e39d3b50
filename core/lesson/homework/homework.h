// The rules of homework: how it is set, begun, handed in and marked.
#pragma once

#include "lesson/option.h"

namespace coinline {

inline constexpr std::size_t longestName = 200;

/// `assignment` and `student`.
std::span<const Option> homeworkOptions();

/// The changes, less those that would lead out of the homework that is or will be set.
std::vector<Setting> keptInHomework(const Lesson& lesson, std::vector<Setting> changes);

/// The student's row, of as many items as `random` asked for.
void loadAssignedRow(Lesson& lesson);

/// What sets this lesson's problem as homework of that name, for any student. `items` is as typed.
Result<std::vector<Setting>> assignmentSettings(const Lesson& lesson, std::string_view name,
                                                std::string_view items);

/// What has been done of a homework. The mark comes from making each try again.
struct HandIn {
  std::string answers;
  int right;
  int asked;
  int questions;
  bool isFinished;
  /// The same for all who were set the same work, whatever their language or notation.
  std::string task;
  /// It opens on the last try, and keeps the answers however long they are.
  std::vector<Setting> link;
};

HandIn handInOf(const Lesson& lesson);

}  // namespace coinline
