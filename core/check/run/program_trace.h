// The steps of a program's own run. Unlike a method's, they may write a cell many times, write what
// is no number, and mean nothing that the lesson knows.
#pragma once

#include "check/run/shown_steps.h"

namespace coinline {

class ProgramTrace final : public Trace {
 public:
  ProgramTrace(const Problem& problem, const RecordedProgram& program);

  bool isOnDemand() const override { return false; }
  const Event& event(Step step) const override { return events_[step - 1]; }
  Interval cellNear(Step step) const override;
  /// The latest step at that place, where a method's trace has only one.
  std::optional<Step> stepOf(Interval cell, Step now) const override;
  Value valueOf(Interval cell) const override;
  Cost costAt(Step step) const override;

  const ShownStep& shown(Step step) const { return steps_[step - 1]; }
  const Store& store() const { return store_; }
  const std::optional<Meaning>& meaning() const { return meaning_; }
  std::optional<Step> firstWrongStep() const { return firstWrongStep_; }
  /// Of the picture.
  TableShape shape() const { return shape_; }
  int rows() const { return rows_; }
  int columns() const { return columns_; }
  int longestText() const { return longestText_; }
  /// The problem's, less the turns, since a program may try its moves in any order.
  const ItemStyle& items() const { return items_; }

 private:
  bool isOneTree() const;
  void addEvents(bool isTree);
  void indexPlaces();

  Store store_;
  std::optional<Meaning> meaning_;
  ItemStyle items_;
  std::vector<ShownStep> steps_;
  std::vector<Event> events_;
  std::vector<std::vector<int>> stepsByPlace_;
  std::optional<Step> firstWrongStep_;
  TableShape shape_ = TableShape::Interval;
  int rows_ = 1;
  int columns_ = 1;
  int longestText_ = 1;
};

/// The trace must be a program's.
inline const ProgramTrace& asProgram(const Trace& trace) {
  return static_cast<const ProgramTrace&>(trace);  // NOLINT(*-static-cast-downcast)
}

}  // namespace coinline
