// Exported pictures are whole, legible, and show what was on screen.
#include "still.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "exports.h"
#include "lessons.h"
#include "line_breaks.h"
#include "method_view.h"
#include "problem_messages.h"
#include "quiz.h"
#include "rows.h"

namespace coinline {
namespace {

Rect inkedPart(const Label& label) {
  const float width = monoWidth(columnsOf(label.text), label.type.size);
  return {label.at.x - width * static_cast<float>(label.align) / 2,
          label.at.y - label.type.size * 0.4F, width, label.type.size * 0.8F};
}

bool liesWithin(Rect part, Rect whole) {
  return whole.contains(part.topLeft()) && whole.contains({part.right(), part.bottom()});
}

/// Those that no later box paints over. It fails the test for one that is cut off.
std::vector<Label> labelsOnShow(const Still& still) {
  std::vector<Label> shown;
  for (const Layer& layer : still.figure) {
    for (const Box& box : layer.boxes) {
      if (box.fill == Ink::None || box.opacity < 1) continue;
      std::erase_if(shown, [&](const Label& label) { return box.rect.contains(label.at); });
    }
    for (const Label& label : layer.labels) {
      EXPECT_TRUE(liesWithin(inkedPart(label), layer.clip) &&
                  liesWithin(inkedPart(label), still.frame))
          << label.text;
      if (!label.text.empty()) shown.push_back(label);
    }
  }
  return shown;
}

/// How often each number must stand in the lesson's picture, at the least.
std::map<std::string, int> numbersDue(const Lesson& lesson) {
  const Trace& trace = *lesson.trace;
  const Picture* picture = &pictureOf(lesson);
  std::map<std::string, int> due;
  const auto add = [&](Coin value) { ++due[std::to_string(value)]; };
  if (picture != &treePicture) std::ranges::for_each(trace.coins(), add);
  for (const Node& node : trace.tree().nodes()) {
    if (node.lastStep <= lesson.step) add(trace.events()[node.lastStep - 1].value);
  }
  if (picture == &valleyPicture) {
    const auto event = trace.eventAt(lesson.step);
    if (event && event->deed != Deed::Take) add(event->value);
  } else if (picture != &treePicture && picture != &boardPicture) {
    for (Step step = 1; step <= std::min(lesson.step, trace.lastStep() - 1); ++step) {
      const Event& event = trace.events()[step - 1];
      // A mistake's step may show what it read in place of what the cell holds.
      if (trace.stepOf(event.cell, step) == step && !trace.isWrong(event)) add(event.value);
    }
  }
  return due;
}

void expectWholeAndLegible(const Lesson& lesson, float numeralSize) {
  std::vector<Label> labels = labelsOnShow(stillOf(lesson, numeralSize));
  std::map<std::string, int> due = numbersDue(lesson);
  for (const Label& label : labels) {
    ASSERT_GE(label.type.size, 8) << label.text;
    if (label.type.size >= std::min(numeralSize, 12.0F)) --due[label.text];
  }
  for (const auto& [number, missing] : due) ASSERT_LE(missing, 0) << number << " is missing";

  std::ranges::sort(labels, {}, [](const Label& label) { return inkedPart(label).x; });
  for (auto one = labels.begin(); one != labels.end(); ++one) {
    const Rect ink = inkedPart(*one);
    for (auto other = one + 1; other != labels.end() && inkedPart(*other).x < ink.right(); ++other)
      ASSERT_FALSE(ink.overlaps(inkedPart(*other))) << one->text << " and " << other->text;
  }
}

std::vector<std::vector<Setting>> everyPicture() {
  auto runs = everyRun();
  for (const char* method : {"gap", "in-place", "total"})
    runs.push_back({{"mode", "predict"}, {"method", method}});
  runs.push_back({{"mode", "play"}, {"moves", "L"}});
  runs.push_back({{"mode", "play"}, {"moves", "R"}, {"peek", ""}});
  runs.push_back({{"mode", "build"}, {"recurrence", "max(a[i] - dp[i+1][j], a[j] - dp[i][j-1])"}});
  runs.push_back({{"mode", "build"}, {"recurrence", "a[i] - dp[i+1][j]"}});
  return runs;
}

/// Coins of up to so many digits, of either sign. Only one can have 16.
std::string coinsOfDigits(std::mt19937_64& chance, std::size_t count, int digits) {
  Coin most = 1;
  for (int digit = 0; digit < std::min(digits, 14); ++digit) most *= 10;
  Row row = seededRow(chance, count, chance() % 2 == 0 ? 0 : 1 - most, most - 1);
  if (digits == 16) row[chance() % count] = -4'000'000'000'000'000;
  return joinCoins(row, ", ");
}

std::string textOfStill(const Lesson& lesson) {
  std::string text;
  for (const Layer& layer : stillOf(lesson).figure) {
    for (const Label& label : layer.labels) text += label.text + " ";
  }
  return text;
}

TEST(Still, EveryPictureIsWholeAndLegibleAtEverySize) {
  std::mt19937_64 chance(9);
  for (const auto& run : everyPicture()) {
    for (const int digits : {1, 2, 4, 10, 16}) {
      const std::size_t count = 1 + chance() % (nameOf(run) == "tree" ? 9 : 22);
      const std::string coins = coinsOfDigits(chance, count, digits);
      Lesson lesson =
          configure(opened({{"coins", coins}, {"lang", chance() % 2 == 0 ? "en" : "zh"}}), run);
      if (chance() % 3 == 0) lesson = update(lesson, action::ShowPanel{Panel::Cost});
      const Speaking speaking(lesson.tongue());
      for (const float size : {usualNumeralSize, 8.0F}) {
        const Step last = lesson.trace->lastStep();
        const Step step = std::min(last, static_cast<Step>(chance() % (last + last / 3 + 1)));
        lesson = configure(lesson, {{"step", std::to_string(step)}});
        SCOPED_TRACE(nameOf(run) + " on " + coins + " at step " + std::to_string(step));
        expectWholeAndLegible(lesson, size);
      }
    }
  }
}

TEST(Still, TheLargestTablesKeepEveryNumber) {
  std::mt19937_64 chance(4);
  for (const auto& [method, count] : {std::pair{"gap", 200}, {"linear", 200}, {"memo", 40}}) {
    const Lesson lesson =
        opened({{"coins", coinsOfDigits(chance, count, 4)}, {"method", method}, {"step", "end"}});
    std::map<std::string, int> due = numbersDue(lesson);
    for (const Layer& layer : stillOf(lesson).figure) {
      for (const Label& label : layer.labels) --due[label.text];
    }
    EXPECT_TRUE(std::ranges::all_of(due, [](const auto& each) { return each.second <= 0; }))
        << method;
  }
}

TEST(Still, AMemoSearchIsNoStrip) {
  for (const char* count : {"15", "40"}) {
    const Rect frame =
        stillOf(opened({{"random", count}, {"method", "memo"}, {"step", "end"}})).frame;
    EXPECT_LT(frame.width, 3 * frame.height) << count;
  }
}

TEST(Still, ALongRecurrenceIsWrappedAndWhole) {
  std::string sum = "a[i]";
  std::string nested = "i";
  while (sum.size() < 490) sum += "+a[j]";
  for (int depth = 0; depth < 30; ++depth) nested.insert(0, "dp[").append("][-1]");
  for (const std::string& recurrence : {sum, "-(" + nested + ")"}) {
    const Lesson lesson = opened({{"coins", "1000000000, 2000000000, -3000000000"},
                                  {"mode", "build"},
                                  {"recurrence", recurrence},
                                  {"step", "4"}});
    EXPECT_LT(stillOf(lesson).frame.width, 1000);
    expectWholeAndLegible(lesson, usualNumeralSize);
    const auto squeezed = [](std::string text) {
      std::erase(text, ' ');
      return text;
    };
    EXPECT_TRUE(contains(squeezed(textOfStill(lesson)),
                         squeezed(lesson.trace->workingOf({0, 1}).withValues)));
  }
}

TEST(Still, ShowsTheCellBeingInspected) {
  const Lesson lesson = update(lessonAt("3,9,1,2", "end"), action::Inspect{5});
  for (const char* format : {"svg", "tikz"})
    EXPECT_TRUE(contains(*exportAs(lesson, format), "dp[0][1] = max(-6, 6) = 6")) << format;
  const Lesson game = opened({{"coins", "3,9,1,2"}, {"mode", "play"}, {"peek", ""}});
  EXPECT_TRUE(contains(textOfStill(update(game, action::Inspect{5})), "9 - dp[0][0]"));
}

TEST(Still, ShowsTheCostWhileItsTabIsOpen) {
  const Lesson lesson = lessonAt("3,9,1,2", "7");
  EXPECT_FALSE(contains(textOfStill(lesson), "Cells"));
  EXPECT_TRUE(contains(textOfStill(update(lesson, action::ShowPanel{Panel::Cost})), "Cells 7 "));
}

TEST(Still, ShowsAPredictStepLookedBackAtAndNoAnswerToCome) {
  const Lesson asking = opened({{"coins", "30,900,1,2"}, {"mode", "predict"}, {"step", "6"}});
  ASSERT_TRUE(questionIn(asking));
  const std::string text = textOfStill(update(asking, action::Previous{}));
  EXPECT_TRUE(contains(text, "dp[0][1] = max(-870, 870) = 870"));
  EXPECT_FALSE(contains(text, "899"));
}

TEST(Still, ShowsTheLastGoodTableWithItsRecurrence) {
  const Lesson good =
      opened({{"mode", "build"}, {"recurrence", "100*a[j]+dp[i][j-1]"}, {"step", "end"}});
  const Lesson mistyped = update(good, action::Fill{action::Field::Recurrence, "100*a[j]+dq"});
  ASSERT_TRUE(mistyped.draft.fault);
  const std::string text = textOfStill(mistyped);
  EXPECT_TRUE(contains(text, "dp[i][j] = 100 * a[j] + dp[i][j - 1]"));
  EXPECT_TRUE(contains(text, " 701 "));
}

TEST(Still, WhatCannotBeLegibleIsRefusedWithALimitThatHolds) {
  std::mt19937_64 chance(6);
  struct Case {
    const char* format;
    const char* method;
    std::size_t count;
    int digits;
  };
  for (const auto& [format, method, count, digits] :
       {Case{"svg-for-png", "gap", 80, 14}, Case{"svg-for-png", "memo", 45, 2},
        Case{"svg-for-png", "tree", 10, 2}, Case{"svg-for-png", "linear", 300, 10},
        Case{"tikz", "tree", 12, 2}}) {
    SCOPED_TRACE(std::string(format) + " of " + method);
    const Lesson lesson = opened(
        {{"coins", coinsOfDigits(chance, count, digits)}, {"method", method}, {"step", "end"}});
    const auto refusal = exportAs(lesson, format);
    ASSERT_FALSE(refusal);
    const Problem& problem = refusal.problem();
    ASSERT_EQ(problem.cause, Cause::TooManyToExport);
    EXPECT_EQ(problem.found, count);
    EXPECT_TRUE(contains(messageFor(problem), "another format"));
    const auto exports = [&](std::size_t kept) {
      const std::string coins = joinCoins(lesson.trace->coins().first(kept), ", ");
      return static_cast<bool>(exportAs(configure(lesson, {{"coins", coins}}), format));
    };
    EXPECT_TRUE(exports(problem.limit));
    EXPECT_FALSE(exports(problem.limit + 2));
  }
}

TEST(Still, SmallCoinsReachTheStatedLimits) {
  const auto exports = [](const char* format, const char* method, const char* count) {
    return static_cast<bool>(
        exportAs(opened({{"random", count}, {"method", method}, {"step", "end"}}), format));
  };
  for (const Method* method : methods())
    EXPECT_TRUE(method == &treeMethod || exports("tikz", method->name.data(), "40"))
        << method->name;
  for (const char* method : {"gap", "linear"})
    EXPECT_TRUE(exports("svg-for-png", method, "200")) << method;
}

}  // namespace
}  // namespace coinline
