// Exported pictures are whole, legible, and show what was on screen.
#include "view/exports/snapshot.h"

#include <gtest/gtest.h>

#include <map>

#include "base/characters.h"
#include "input/input_messages.h"
#include "lesson/modes/build/draft.h"
#include "lesson/modes/predict/quiz.h"
#include "lesson/options.h"
#include "lessons.h"
#include "problems/coins/pictures/coin_pictures.h"
#include "recurrence/expression_diagnostic.h"
#include "recurrence_support.h"
#include "rows.h"
#include "view/exports/exports.h"
#include "view/focus.h"

namespace coinline {
namespace {

Rect inkedPart(const Label& label) {
  const float width = monoWidth(columnsOf(label.text), label.style.size);
  return {label.at.x - width * static_cast<float>(label.align) / 2,
          label.at.y - label.style.size * 0.4F, width, label.style.size * 0.8F};
}

bool liesWithin(Rect part, Rect whole) {
  return whole.contains(part.topLeft()) && whole.contains({part.right(), part.bottom()});
}

/// Those that no later box paints over. It fails the test for one that is cut off.
std::vector<Label> labelsOnShow(const Snapshot& snapshot) {
  std::vector<Label> shown;
  for (const Layer& layer : snapshot.figure) {
    for (const Box& box : layer.boxes) {
      if (box.fill == Ink::None || box.opacity < 1) continue;
      std::erase_if(shown, [&](const Label& label) { return box.rect.contains(label.at); });
    }
    for (const Label& label : layer.labels) {
      EXPECT_TRUE(liesWithin(inkedPart(label), layer.clip) &&
                  liesWithin(inkedPart(label), snapshot.frame))
          << label.text;
      if (!label.text.empty()) shown.push_back(label);
    }
  }
  return shown;
}

/// How often each number must stand in the lesson's picture, at the least.
std::map<std::string, int> numbersDue(const Lesson& lesson) {
  const Trace& trace = lesson.trace();
  const Picture* picture = &pictureOf(lesson);
  std::map<std::string, int> due;
  const auto add = [&](Coin value) { ++due[std::to_string(value)]; };
  if (picture != &treePicture) std::ranges::for_each(lesson.items(), add);
  for (const Node& node : trace.tree().nodes()) {
    if (node.lastStep <= lesson.step) add(trace.event(node.lastStep).value);
  }
  if (picture == &valleyPicture) {
    const auto event = trace.eventAt(lesson.step);
    if (event && event->kind != EventKind::Take) add(event->value);
  } else if (picture != &treePicture && picture != &boardPicture) {
    for (Step step = 1; step <= std::min(lesson.step, trace.lastStep() - 1); ++step) {
      const Event& event = trace.event(step);
      // A mistake's step may show what it read in place of what the cell holds.
      if (trace.stepOf(event.cell, step) == step && !lesson.run().verdict.isWrong(event))
        add(event.value);
    }
  }
  return due;
}

void expectWholeAndLegible(const Lesson& lesson, float numeralSize) {
  std::vector<Label> labels = labelsOnShow(snapshotOf(lesson, numeralSize));
  std::map<std::string, int> due = numbersDue(lesson);
  for (const Label& label : labels) {
    ASSERT_GE(label.style.size, 8) << label.text;
    if (label.style.size >= std::min(numeralSize, 12.0F)) --due[label.text];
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
  return joinValues(row, ", ");
}

std::string textOfSnapshot(const Lesson& lesson) {
  std::string text;
  for (const Layer& layer : snapshotOf(lesson).figure) {
    for (const Label& label : layer.labels) text += label.text + " ";
  }
  return text;
}

TEST(Snapshot, EveryPictureIsWholeAndLegibleAtEverySize) {
  std::mt19937_64 chance(9);
  for (const auto& run : everyPicture()) {
    for (const int digits : {1, 2, 4, 10, 16}) {
      const std::size_t count = 1 + chance() % (nameOf(run) == "tree" ? 9 : 22);
      const std::string coins = coinsOfDigits(chance, count, digits);
      Lesson lesson =
          configured(opened({{"coins", coins}, {"lang", chance() % 2 == 0 ? "en" : "zh"}}), run);
      if (chance() % 3 == 0) lesson = after(lesson, action::ShowPanel{Panel::Cost});
      const ScopedLocale scopedLocale(lesson.locale());
      for (const float size : {usualNumeralSize, 8.0F}) {
        const Step last = lesson.trace().lastStep();
        const Step step = std::min(last, static_cast<Step>(chance() % (last + last / 3 + 1)));
        lesson = configured(lesson, {{"step", std::to_string(step)}});
        SCOPED_TRACE(nameOf(run) + " on " + coins + " at step " + std::to_string(step));
        expectWholeAndLegible(lesson, size);
      }
    }
  }
}

TEST(Snapshot, TheLargestTablesKeepEveryNumber) {
  std::mt19937_64 chance(4);
  for (const auto& [method, count] : {std::pair{"gap", 200}, {"linear", 200}, {"memo", 40}}) {
    const Lesson lesson =
        opened({{"coins", coinsOfDigits(chance, count, 4)}, {"method", method}, {"step", "end"}});
    std::map<std::string, int> due = numbersDue(lesson);
    for (const Layer& layer : snapshotOf(lesson).figure) {
      for (const Label& label : layer.labels) --due[label.text];
    }
    EXPECT_TRUE(std::ranges::all_of(due, [](const auto& each) { return each.second <= 0; }))
        << method;
  }
}

TEST(Snapshot, AMemoSearchIsNoStrip) {
  for (const char* count : {"15", "40"}) {
    const Rect frame =
        snapshotOf(opened({{"random", count}, {"method", "memo"}, {"step", "end"}})).frame;
    EXPECT_LT(frame.width, 3 * frame.height) << count;
  }
}

TEST(Snapshot, ALongRecurrenceIsWrappedAndWhole) {
  std::string sum = "a[i]";
  std::string nested = "i";
  while (sum.size() < 490) sum += "+a[j]";
  for (int depth = 0; depth < 30; ++depth) nested.insert(0, "dp[").append("][-1]");
  for (const std::string& recurrence : {sum, "-(" + nested + ")"}) {
    const Lesson lesson = opened({{"coins", "1000000000, 2000000000, -3000000000"},
                                  {"mode", "build"},
                                  {"recurrence", recurrence},
                                  {"step", "4"}});
    EXPECT_LT(snapshotOf(lesson).frame.width, 1000);
    expectWholeAndLegible(lesson, usualNumeralSize);
    const auto squeezed = [](std::string text) {
      std::erase(text, ' ');
      return text;
    };
    EXPECT_TRUE(contains(squeezed(textOfSnapshot(lesson)),
                         squeezed(workingOf(recurrenceOf("a[i]", recurrence), lesson.items(),
                                            lesson.run().filled.table, {0, 1})
                                      .withValues)));
  }
}

TEST(Snapshot, ShowsTheCellBeingInspected) {
  const Lesson lesson = after(lessonAt("3,9,1,2", "end"), action::Inspect{5});
  for (const char* formatName : {"svg", "tikz"})
    EXPECT_TRUE(contains(*exportAs(lesson, formatName), "dp[0][1] = max(-6, 6) = 6")) << formatName;
  const Lesson game = opened({{"coins", "3,9,1,2"}, {"mode", "play"}, {"peek", ""}});
  EXPECT_TRUE(contains(textOfSnapshot(after(game, action::Inspect{5})), "9 - dp[0][0]"));
}

TEST(Snapshot, ShowsTheCostWhileItsTabIsOpen) {
  const Lesson lesson = lessonAt("3,9,1,2", "7");
  EXPECT_FALSE(contains(textOfSnapshot(lesson), "Cells"));
  EXPECT_TRUE(contains(textOfSnapshot(after(lesson, action::ShowPanel{Panel::Cost})), "Cells 7 "));
}

TEST(Snapshot, ShowsAPredictStepLookedBackAtAndNoAnswerToCome) {
  const Lesson asking = opened({{"coins", "30,900,1,2"}, {"mode", "predict"}, {"step", "6"}});
  ASSERT_TRUE(questionIn(asking));
  const std::string text = textOfSnapshot(after(asking, action::Previous{}));
  EXPECT_TRUE(contains(text, "dp[0][1] = max(-870, 870) = 870"));
  EXPECT_FALSE(contains(text, "899"));
}

TEST(Snapshot, ShowsTheLastGoodTableWithItsRecurrence) {
  const Lesson good =
      opened({{"mode", "build"}, {"recurrence", "100*a[j]+dp[i][j-1]"}, {"step", "end"}});
  const Lesson mistyped = after(good, build::TypeRecurrence{"100*a[j]+dq"});
  ASSERT_TRUE(draftOf(mistyped).diagnostic);
  const std::string text = textOfSnapshot(mistyped);
  EXPECT_TRUE(contains(text, "dp[i][j] = 100 * a[j] + dp[i][j - 1]"));
  EXPECT_TRUE(contains(text, " 701 "));
}

TEST(Snapshot, WhatCannotBeLegibleIsRefusedWithALimitThatHolds) {
  std::mt19937_64 chance(6);
  struct Case {
    const char* format;
    const char* method;
    std::size_t count;
    int digits;
  };
  for (const auto& [formatName, method, count, digits] :
       {Case{"svg-for-png", "gap", 80, 14}, Case{"svg-for-png", "memo", 45, 2},
        Case{"svg-for-png", "tree", 10, 2}, Case{"svg-for-png", "linear", 300, 10},
        Case{"tikz", "tree", 12, 2}}) {
    SCOPED_TRACE(std::string(formatName) + " of " + method);
    const Lesson lesson = opened(
        {{"coins", coinsOfDigits(chance, count, digits)}, {"method", method}, {"step", "end"}});
    const auto refusal = exportAs(lesson, formatName);
    ASSERT_FALSE(refusal);
    const Diagnostic& diagnostic = refusal.diagnostic();
    ASSERT_EQ(diagnostic.cause, Cause::TooManyToExport);
    EXPECT_EQ(diagnostic.found, count);
    EXPECT_TRUE(contains(messageFor(diagnostic), "another format"));
    const auto exports = [&](std::size_t kept) {
      const std::string coins = joinValues(lesson.items().first(kept), ", ");
      return static_cast<bool>(exportAs(configured(lesson, {{"coins", coins}}), formatName));
    };
    EXPECT_TRUE(exports(diagnostic.limit));
    EXPECT_FALSE(exports(diagnostic.limit + 2));
  }
}

TEST(Snapshot, SmallCoinsReachTheStatedLimits) {
  const auto exports = [](const char* formatName, const char* method, const char* count) {
    return static_cast<bool>(
        exportAs(opened({{"random", count}, {"method", method}, {"step", "end"}}), formatName));
  };
  for (const Method* method : methods())
    EXPECT_TRUE(method == &treeMethod || exports("tikz", method->name.data(), "40"))
        << method->name;
  for (const char* method : {"gap", "linear"})
    EXPECT_TRUE(exports("svg-for-png", method, "200")) << method;
}

}  // namespace
}  // namespace coinline
