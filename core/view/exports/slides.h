// A lesson's steps as slides, for pptx, beamer and gif. They are drawn one at a time, so that the
// page can show progress.
#pragma once

#include "view/exports/slide_layout.h"
#include "view/exports/step_range.h"

namespace coinline {

/// A quiz and the problem editor give the steps as they are watched. A game gives its moves so far,
/// and goes on to the end as "Next move" would.
class Slides {
 public:
  /// `steps` is as typed. A refusal is to be worded in the lesson's language.
  static Result<Slides> of(const Lesson& lesson, std::string_view formatName,
                           std::string_view steps);

  int count() const { return static_cast<int>(range_.count()); }
  const std::string& fileName() const { return fileName_; }
  bool showsEveryValue() const { return layout_.showsEveryValue; }
  Palette palette() const;

  // The index counts from the start of the range.
  Slide slide(int index) const;
  std::string svg(int index) const;
  /// How long an animation stays on it.
  int millisecondsFor(int index) const;

 private:
  Slides(Lesson lesson, StepRange range, SlideLayout layout, std::string fileName,
         std::size_t titleColumns)
      : lesson_(std::move(lesson)),
        range_(range),
        layout_(layout),
        fileName_(std::move(fileName)),
        titleColumns_(titleColumns) {}

  Lesson lesson_;
  StepRange range_;
  SlideLayout layout_;
  std::string fileName_;
  std::size_t titleColumns_;
};

inline constexpr TextStyle slideTitleStyle{Face::SansBold, 22};

}  // namespace coinline
