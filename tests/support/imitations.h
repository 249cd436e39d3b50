// Lets a few lines of C++ stand for a Python program, and records them as its runner would.
#pragma once

#include <functional>
#include <map>

#include "check/program_run.h"
#include "every_problem.h"

namespace coinline {

/// Every cell starts as 0.
class Imitation {
 public:
  bool sharesRows = false;  ///< As [[0] * n] * n does.

  Value get(const Key& key, const std::string& name = "dp") {
    const RecordedRead& held = cells_[{name, slotOf(key)}];
    reads_.back().push_back({name, key, held.value.value_or(0), held.writtenAs});
    return held.value.value_or(0);
  }

  Value set(int line, const Key& key, Value value, const std::string& name = "dp") {
    std::string text = name;
    for (const Value index : key) text += format("[{0}]", index);
    cells_[{name, slotOf(key)}] = {name, key, value, key};
    add({RecordedStep::Kind::Write, name, key, text, value, "", line, line});
    return value;
  }

  Value call(int line, const Key& key, const std::function<Value()>& body) {
    const std::string text = format("best({0})", joinValues(key, ", "));
    reads_.emplace_back();
    add({RecordedStep::Kind::Call, "best", key, text, {}, "", line, line});
    const Value value = body();
    add({RecordedStep::Kind::Return, "best", key, text, value, "", line, line});
    reads_.pop_back();
    return value;
  }

  /// The program's last act, on a cell that it never wrote.
  void readUnwritten(int line, const Key& key) {
    const std::string text = format("dp[{0}]", joinValues(key, "]["));
    add({RecordedStep::Kind::Read, "dp", key, text, 0, "", line, line});
  }

  Recording recording;
  std::optional<Value> answer;

 private:
  Key slotOf(const Key& key) const { return sharesRows ? Key{key.back()} : key; }

  void add(RecordedStep step) {
    step.reads = std::exchange(reads_.back(), {});
    recording.steps.push_back(std::move(step));
  }

  std::map<std::pair<std::string, Key>, RecordedRead> cells_;
  std::vector<std::vector<RecordedRead>> reads_{1};
};

using Imitated = std::function<void(Imitation&, const Row&)>;

inline const Problem& problemCalled(std::string_view name) {
  return **std::ranges::find(everyProblem(), name, &Problem::name);
}

inline RecordedInput recordingOf(const Imitated& program, const Row& row) {
  Imitation imitation;
  program(imitation, row);
  return {row, imitation.recording, imitation.answer};
}

/// With a few longer rows beside the one that is shown.
inline RecordedProgram recorded(const Imitated& program, const Row& row, bool mayBeWrong = true) {
  RecordedProgram all{.shown = recordingOf(program, row), .mayBeWrong = mayBeWrong};
  for (const std::uint32_t count : {4, 5, 6})
    all.others.push_back(recordingOf(program, randomRow(count, count)));
  return all;
}

inline Run runOf(const Problem& problem, const RecordedProgram& program) {
  return runOfProgram(problem, std::make_shared<const Row>(program.shown.row),
                      {.program = std::make_shared<const RecordedProgram>(program)});
}

}  // namespace coinline
