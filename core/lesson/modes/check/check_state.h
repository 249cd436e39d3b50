// Check mode, "My code": the student pastes a whole program, and sees where it goes wrong.
#pragma once

#include "check/finding.h"
#include "check/source.h"
#include "lesson/effects.h"
#include "lesson/modes/mode_state.h"

namespace coinline {

class ProgramJudge;

namespace check {

struct TypeProgram {
  std::string text;
};
/// What a program printed, where the page cannot run the program itself.
struct TypeTable {
  std::string text;
};
struct RunProgram {};
struct Stop {};

// Each runs the program again.
struct ChooseEntry {
  std::size_t index;
};
struct ChooseAnswers {
  std::size_t index;
};

struct UseOfferedRow {};

using Action = std::variant<TypeProgram, TypeTable, RunProgram, Stop, ChooseEntry, ChooseAnswers,
                            UseOfferedRow>;
void handle(Lesson& lesson, const Action& action, Effects& effects);

enum class Progress : std::uint8_t { Downloading, Starting, Judging };

struct BatchResults {
  std::vector<CallResult> results;
  double milliseconds;
};

/// The browser cannot run programs at all.
struct RunnerFault {
  enum class Reason : std::uint8_t { MissingPack, Blocked, Failed };

  Reason reason;
  std::string file;
};

/// From whatever runs the program. A reply to any request but the latest is ignored.
struct RunnerReply {
  int request;
  std::variant<Progress, Program, BatchResults, RunnerFault> content;
};
void handle(Lesson& lesson, const RunnerReply& reply, Effects& effects);

}  // namespace check

/// What the program's box holds.
enum class SourceKind : std::uint8_t { Blank, TooLong, Table, Runnable, NeedsCommand, Unknown };

/// One press of Run, and all that came of it.
struct ProgramCheck {
  enum class Awaiting : std::uint8_t { Nothing, Load, Batch, Recording };

  Source source;  ///< As it was then. Nothing else is ever run.
  Awaiting awaiting = Awaiting::Load;
  /// Until the verdict is shown. Another row is later recorded without a word.
  std::optional<check::Progress> progress = check::Progress::Starting;
  bool wasStopped = false;
  const CatalogueEntry* otherProblem = nullptr;  ///< That the name of a function suggests.
  std::optional<check::RunnerFault> fault{};
  std::vector<std::string> entries{};
  std::string entry{};  ///< Empty if there is none, or the student has yet to choose.
  std::shared_ptr<const ProgramJudge> judge{};
  std::shared_ptr<const Finding> finding{};
  std::optional<CallResult> rowFailure{};  ///< Of the recording of the student's own row.
};

struct CheckState {
  using Action = check::Action;
  static const ModeRules rules;
  static const ModeView view;

  std::string text{};  ///< As typed.
  Source source{};
  SourceKind kind = SourceKind::Blank;
  std::string table{};

  // What the student has said of the program. The question holds until the text changes.
  std::string chosenEntry{};
  std::optional<AnswerKind> chosenAnswers{};

  std::optional<ProgramCheck> last{};
  int request = 0;                                 ///< The number of the latest.
  std::shared_ptr<const RecordedProgram> shown{};  ///< On the lesson's row.

  bool isRunning() const { return last && last->progress; }
  bool hasChanged() const { return last && last->source.text != source.text; }
  /// Null before the verdict. The program may have changed since.
  const Finding* finding() const { return last && !isRunning() ? last->finding.get() : nullptr; }
  /// From either box. Empty if neither holds one.
  std::string_view printedTable() const {
    if (kind == SourceKind::NeedsCommand) return table;
    return kind == SourceKind::Table ? std::string_view(text) : "";
  }
};

}  // namespace coinline
