#include "view/exports/slides.h"

#include <gtest/gtest.h>

#include <regex>

#include "every_problem.h"
#include "figure/beamer.h"
#include "figure/tex_text.h"
#include "input/input_messages.h"
#include "lessons.h"
#include "view/exports/exports.h"
#include "view/exports/file_name.h"
#include "view/narration.h"

namespace coinline {
namespace {

using Settings = std::vector<Setting>;

std::vector<Slide> slidesOf(const Settings& settings, std::string_view steps = "",
                            std::string_view formatName = "pptx") {
  const auto slides = Slides::of(opened(settings), formatName, steps);
  EXPECT_TRUE(slides) << nameOf(settings) << ": " << messageFor(slides.diagnostic());
  std::vector<Slide> all;
  for (int index = 0; slides && index < slides->count(); ++index)
    all.push_back(slides->slide(index));
  return all;
}

std::string refusalOf(const Settings& settings, std::string_view steps = "") {
  const auto slides = Slides::of(opened(settings), "pptx", steps);
  return slides ? "" : messageFor(slides.diagnostic());
}

/// All that is written on it, one text a line.
std::string textOn(const Slide& slide) {
  std::string text;
  for (const NativeShape& shape : nativeShapesOf(slide)) text += shape.text + "\n";
  return text;
}

/// Each method and mistake of the coin game, and each method of the other problems.
std::vector<Settings> everyLesson() {
  std::vector<Settings> all = everyRun();
  for (Settings& run : all) run.push_back({"coins", "3,9,-1,20"});
  for (const Problem* problem : everyProblem().subspan(1)) {
    for (const char* method : {"table", "tree", "cached-tree"})
      all.push_back({{"problem", std::string(problem->name)}, {"method", method}, {"random", "3"}});
    all.push_back({{"problem", std::string(problem->name)}});
  }
  return all;
}

Settings ownProblem(const std::string& title) {
  return {{"problem", "custom"},
          {"problem-title", title},
          {"problem-table", "prefix"},
          {"problem-base", "max(a[j], 0)"},
          {"problem-recurrence", "max(dp[j-1], dp[j-2] + a[j])"},
          {"row", "2 7 9 3 1"}};
}

TEST(StepRange, IsReadAsPeopleTypeIt) {
  const auto read = [](std::string_view text) {
    const auto range = readStepRange(text, 20);
    return range ? format("{0} {1}", range->first, range->last) : "refused";
  };
  for (const char* text : {"3-9", " 3 - 9 ", "3–9", "3—9", "3..9", "3 to 9", "３～９", "3:9"})
    EXPECT_EQ(read(text), "3 9") << text;
  for (const char* text : {"", " ", "all", "0-", "0-end", "0-END", "0-20"})
    EXPECT_EQ(read(text), "0 20") << text;
  EXPECT_EQ(read("7"), "7 7");
  EXPECT_EQ(read("end"), "20 20");
  for (const char* text : {"9-3", "3-21", "21", "-3", "-", "1-2-3", "1,5", "1 5", "1.5", "x",
                           "0-99999999999999999999"})
    EXPECT_EQ(read(text), "refused") << text;
}

TEST(Slides, HoldAtMost200StepsAndARefusalSaysWhatWouldDo) {
  const Settings many{{"random", "20"}};
  EXPECT_TRUE(contains(refusalOf(many), "at most 200 steps, and this would have 212"));
  EXPECT_TRUE(contains(refusalOf(many, "5-205"), "such as 5-204"));
  EXPECT_EQ(refusalOf(many, "5-204"), "");
  EXPECT_TRUE(contains(refusalOf({}, "2-8"), "from 0 to 7"));
}

TEST(Slides, RefuseALongRowAndNameOneThatFits) {
  for (const char* method : {"gap", "tree", "memo"}) {
    const std::string refusal = refusalOf({{"random", "1000"}, {"method", method}}, "0");
    std::smatch most;
    ASSERT_TRUE(std::regex_search(refusal, most, std::regex("at most (\\d+) coins"))) << refusal;
    EXPECT_EQ(refusalOf({{"random", most[1]}, {"method", method}}, "0"), "") << method;
  }
}

TEST(Slides, TakeEveryProblemsSampleByEveryMethod) {
  for (const Problem* problem : everyProblem()) {
    for (const MethodView* view : problem->methods)
      EXPECT_EQ(refusalOf({{"problem", std::string(problem->name)},
                           {"method", std::string(view->method->name)}},
                          "1"),
                "")
          << problem->name;
  }
}

TEST(Slides, ShowEveryValueOfATableOfTwentyAtTenPointsOrMore) {
  const Slide slide = slidesOf({{"random", "20"}}, "end")[0];
  const std::vector<Label>& values = slide.figure.front().labels;
  EXPECT_EQ(values.size(), 210U);
  for (const Label& value : values) EXPECT_GE(value.style.size, 10);
}

TEST(Slides, KeepEverythingOnTheSlideAndTheStepsWordsInTheNotes) {
  for (const Settings& settings : everyLesson()) {
    const Lesson lesson = opened(settings);
    const std::vector<Slide> slides = slidesOf(settings);
    ASSERT_EQ(std::ssize(slides), lesson.trace().lastStep() + 1) << nameOf(settings);
    for (Step step = 0; const Slide& slide : slides) {
      EXPECT_EQ(slide.notes, inSentences(explanationAt(lesson.run(), step++)));
      EXPECT_FALSE(slide.paragraphs.empty()) << nameOf(settings) << slide.title;
      for (const NativeShape& shape : nativeShapesOf(slide)) {
        const Rect rect = shape.box.rect;
        ASSERT_TRUE(slideFrame.contains(rect.topLeft()) &&
                    slideFrame.contains({rect.right(), rect.bottom()}))
            << nameOf(settings) << slide.title << shape.text;
      }
    }
  }
}

TEST(Slides, KeepALargePictureClearOfTheTitleAndTheWords) {
  for (const char* method : {"gap", "in-place", "memo", "cached-tree"}) {
    for (const char* count : {"7", "9", "14", "24"}) {
      const Slide slide = slidesOf({{"method", method}, {"random", count}}, "25")[0];
      for (const Layer& layer : slide.figure) {
        for (const Label& label : layer.labels) {
          EXPECT_TRUE(slideBody.contains(label.at)) << method << count << label.text;
          for (const Paragraph& words : slide.paragraphs)
            EXPECT_FALSE(words.rect.contains(label.at)) << method << count << label.text;
        }
      }
    }
  }
}

TEST(Slides, KeepThePictureInPlace) {
  for (const Settings& settings : everyLesson()) {
    // The linear method's picture is of a row that shrinks.
    if (contains(nameOf(settings), "linear")) continue;
    const std::vector<Slide> slides = slidesOf(settings);
    ASSERT_GT(slides.size(), 2U);
    // The cells, or the root of a tree.
    const auto first = std::ranges::find_if(
        slides[0].figure, [](const Layer& layer) { return !layer.boxes.empty(); });
    const Rect anchor = first->boxes.front().rect;
    for (const Slide& slide : slides) {
      EXPECT_TRUE(std::ranges::any_of(
          slide.figure,
          [&](const Layer& layer) {
            return std::ranges::any_of(layer.boxes, [&](const Box& box) {
              return Rect::around(anchor.centre(), 0.1F, 0.1F).contains(box.rect.centre());
            });
          }))
          << nameOf(settings) << slide.title;
    }
  }
}

TEST(Slides, OfARangeAreThoseOfTheWhole) {
  const Lesson lesson = opened({{"method", "memo"}, {"step", "2"}});
  const auto part = Slides::of(lesson, "gif", "3-5");
  ASSERT_EQ(part->count(), 3);
  EXPECT_EQ(part->svg(1), Slides::of(lesson, "gif", "")->svg(4));
  EXPECT_GT(part->millisecondsFor(2), part->millisecondsFor(1));
}

TEST(Slides, MakeANumberTheTextOfItsCell) {
  const std::vector<NativeShape> shapes = nativeShapesOf(slidesOf({}, "6")[0]);
  const auto cell = std::ranges::find(shapes, "-2", &NativeShape::text);
  ASSERT_NE(cell, shapes.end());
  EXPECT_EQ(cell->box.fill, Ink::Strong);
  EXPECT_EQ(std::ranges::count(shapes, "-2", &NativeShape::text), 1);
  EXPECT_EQ(std::ranges::count(shapes, "dp[0][2] = max(-2, -2) = -2", &NativeShape::text), 1);
}

TEST(Slides, FollowTheLanguageButInBeamer) {
  EXPECT_TRUE(contains(slidesOf({{"lang", "zh"}}, "4")[0].title, "步"));
  EXPECT_EQ(textOn(slidesOf({{"lang", "zh"}}, "4", "beamer")[0]), textOn(slidesOf({}, "4")[0]));
}

TEST(Slides, OfAQuizAreTheStepsAndOfAGameItsMoves) {
  EXPECT_EQ(textOn(slidesOf({{"mode", "predict"}}, "6")[0]), textOn(slidesOf({}, "6")[0]));
  const std::vector<Slide> game =
      slidesOf({{"mode", "play"}, {"coins", "3,9,1,2"}, {"moves", "L"}});
  ASSERT_EQ(game.size(), 5U);
  EXPECT_TRUE(contains(game.back().notes, "11")) << game.back().notes;
}

TEST(Beamer, WritesWhatStaysOnceAndShowsTheRestOnItsOverlays) {
  const auto slideWith = [](std::initializer_list<const char*> words) {
    Slide slide{.title = "50%", .notes = "a_b", .figure = {Layer{}}};
    for (const char* word : words) slide.figure[0].write({}, word, {});
    return slide;
  };
  BeamerFrame frame;
  frame.add(slideWith({"always", "early"}));
  frame.add(slideWith({"always", "late", "early"}));
  frame.add(slideWith({"always", "late"}));
  const std::string text = frame.text(Palette());
  const std::string shown = std::regex_replace(text, std::regex(R"(\\node.* \{(\w+)\};)"), "$1");
  EXPECT_TRUE(
      contains(shown, "\nalways\n\\only<2-3>{\nlate\n}\n\\only<1-2|handout:0>{\nearly\n}\n}"))
      << shown;
  // A long frame runs TeX out of memory.
  EXPECT_EQ(text.find("\\node", text.find("\\begin{frame}")), std::string::npos);
  EXPECT_TRUE(contains(text, R"(50\%)"));
  EXPECT_TRUE(contains(text, R"(\note<3>{a\_b})"));
}

TEST(Beamer, ABarePictureHasNoPreamble) {
  const std::string picture = *exportAs(lessonAt("1,5,2", "4"), "tikz-picture");
  EXPECT_TRUE(contains(picture, R"(\begin{tikzpicture})"));
  for (const char* command : {"\\documentclass", "\\RequirePackage", "\\begin{document}"})
    EXPECT_FALSE(contains(picture, command)) << command;
}

TEST(Beamer, ABarePictureKeepsItsSizeFromStepToStepAndEveryValueOfALongRow) {
  const auto boundsAt = [](const char* step) {
    const std::string picture = *exportAs(lessonAt("1,5,2", step), "tikz-picture");
    const std::size_t start = picture.find("\\useasboundingbox");
    return picture.substr(start, picture.find(';', start) - start);
  };
  EXPECT_EQ(boundsAt("1"), boundsAt("4"));
  EXPECT_EQ(boundsAt("1"), boundsAt("end"));
  const Lesson large = opened({{"random", "30"}, {"step", "end"}});
  const auto nodesIn = [&](const char* formatName) {
    const std::string text = *exportAs(large, formatName);
    const std::regex node(R"(\\node)");
    return std::distance(std::sregex_iterator(text.begin(), text.end(), node),
                         std::sregex_iterator());
  };
  EXPECT_EQ(nodesIn("tikz-picture"), nodesIn("tikz"));
}

TEST(Slides, KeepALecturersTitleAsText) {
  const Lesson lesson = opened(ownProblem("<b> & {0} \\x\x01y"));
  const auto slides = Slides::of(lesson, "beamer", "1");
  BeamerFrame frame;
  frame.add(slides->slide(0));
  EXPECT_TRUE(contains(frame.text(Palette()), R"($<$b$>$ \& \{0\} \textbackslash{}x y)"));
  EXPECT_TRUE(contains(slides->svg(0), R"(&lt;b&gt; &amp; {0} \x y)"));
}

TEST(Slides, FollowTheNotation) {
  const Slide slide = slidesOf({{"notation", "V(l,r)"}, {"index-from", "1"}}, "6")[0];
  for (const char* part : {"V(1,3) = max(-2, -2) = -2", "\nr=3\n"})
    EXPECT_TRUE(contains(textOn(slide), part)) << part << textOn(slide);
  EXPECT_TRUE(contains(slide.notes, "V(1,3)"));
  EXPECT_FALSE(contains(textOn(slide) + slide.notes, "dp["));
}

TEST(Beamer, SpellsGreekAndSaysWhenItNeedsAnotherEngine) {
  EXPECT_EQ(escapedForTex("Δ(α,ω′)--Ω"), R"($\Delta$($\alpha$,$\omega$$'$)-{}-$\Omega$)");
  const auto sourceOf = [](const Settings& settings) {
    BeamerFrame frame;
    for (const Slide& slide : slidesOf(settings, "", "beamer")) frame.add(slide);
    return frame.text(Palette());
  };
  for (const Problem* problem : everyProblem())
    EXPECT_FALSE(contains(
        sourceOf({{"problem", std::string(problem->name)}, {"random", "3"}, {"lang", "zh"}}),
        "XeLaTeX"))
        << problem->name;
  EXPECT_TRUE(contains(sourceOf(ownProblem("打家劫舍")), "XeLaTeX"));
}

TEST(FileName, CarriesTheProblemAndTheStep) {
  const Lesson chain = opened({{"problem", "matrix-chain"}, {"step", "7"}});
  EXPECT_EQ(fileNameFor(chain, "svg"), "matrix-chain-step-7.svg");
  EXPECT_EQ(fileNameFor(chain, "tikz-picture"), "matrix-chain-step-7-picture.tex");
  EXPECT_EQ(fileNameFor(chain, "csv"), "matrix-chain-table.csv");
  EXPECT_EQ(Slides::of(chain, "pptx", "2-5")->fileName(), "matrix-chain-steps-2-5.pptx");
  EXPECT_EQ(fileNameFor(opened(ownProblem("../House Robber: 打家劫舍?")), "png"),
            "house-robber-打家劫舍-step-0.png");
  EXPECT_EQ(fileNameFor(opened(ownProblem("???")), "html"), "custom-lesson.html");
  EXPECT_EQ(fileNameFor(opened({{"assignment", "Week 3"}}), "html"), "coins-week-3.html");
  EXPECT_EQ(fileNameFor(opened({{"assignment", "Week 3"}, {"student", "s1042"}}), "worksheet"),
            "coins-week-3-s1042-worksheet.html");
}

}  // namespace
}  // namespace coinline
