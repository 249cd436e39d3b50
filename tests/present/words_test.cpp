// The two catalogues.
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "controls.h"
#include "exports.h"
#include "lessons.h"
#include "line_breaks.h"
#include "messages.h"
#include "phrase.h"
#include "sources.h"
#include "story.h"
#include "view.h"

namespace coinline {
namespace {

/// The string literals of C++ text, those side by side joined, less includes and dialog names.
std::set<std::string> literalsIn(std::string_view source) {
  std::set<std::string> literals;
  std::string literal;
  for (std::size_t at = 0; at < source.size(); ++at) {
    if (source[at] == '#' || source.substr(at).starts_with("//")) at = source.find('\n', at);
    if (source[at] != '"') continue;
    const bool isName = source[at - 1] == '{' && std::islower(source[at + 1]) != 0;
    for (++at; source[at] != '"'; ++at) {
      const bool isLineBreak = source.substr(at).starts_with("\\n");
      literal += isLineBreak ? '\n' : source[at];
      at += isLineBreak ? 1 : 0;
    }
    if (source[source.find_first_not_of(" \n", at + 1)] == '"') continue;
    if (!isName && !literal.empty()) literals.insert(literal);
    literal.clear();
  }
  return literals;
}

std::set<char> slotsIn(std::string_view phrase) {
  std::set<char> slots;
  for (std::size_t at = 0; (at = phrase.find('{', at)) != std::string_view::npos;)
    slots.insert(phrase[++at]);
  return slots;
}

TEST(Words, EveryEnglishPhraseHasOneChineseOneWithTheSameSlots) {
  std::map<std::string, std::string> chinese;
  for (const Translation& each : chineseCatalogue()) {
    const auto [entry, isNew] = chinese.emplace(each.key(), each.text);
    EXPECT_TRUE(isNew || entry->second == each.text) << each.key() << " needs a meaning and a bar";
    EXPECT_EQ(slotsIn(each.key()), slotsIn(each.text)) << each.key();
  }
  const std::set<std::string> english = literalsIn(contentsOfFolder("core/present/words/english"));
  EXPECT_EQ(english.size(), chinese.size());
  for (const std::string& phrase : english) EXPECT_TRUE(chinese.contains(phrase)) << phrase;
}

TEST(Words, NoEnglishIsLeftInAChineseLesson) {
  auto runs = everyRun();
  for (const char* mode : {"predict", "play", "build"}) runs.push_back({{"mode", mode}});
  runs.push_back({{"mode", "build"}, {"recurrence", "a[j+1]"}});
  runs.push_back({{"mode", "play"}, {"moves", "LLLL"}});
  for (const auto& run : runs) {
    Lesson lesson = configure(opened({{"coins", "3,9,1,2"}, {"lang", "zh-CN"}}), run);
    for (int step = 0; step < 30; ++step, lesson = update(lesson, action::Next{})) {
      std::string all = storyInFocus(lesson) + readingOf(lesson) + errorIn(lesson);
      for (const std::string& detail : detailsOf(lesson)) all += detail;
      for (const Control& control : controlsOf(lesson, {}))
        all += control.label + control.valueText;
      for (const char* word : {"the ", "The ", " and ", " is ", " of ", "coin", ". "})
        ASSERT_FALSE(contains(all, word)) << word << " in " << all;
    }
  }
}

TEST(Words, ChineseNamesTheGapTheOptionsAndTheMethods) {
  const auto inChinese = [](const std::vector<Setting>& settings) {
    return configure(opened({{"lang", "zh"}}), settings);
  };
  const auto ending = std::get<Ending>([&] {
    const Speaking speaking(Tongue::Chinese);
    return storyOf(inChinese({{"step", "end"}}));
  }());
  EXPECT_EQ(ending.answers.front().question, "分差 ≥ 0");
  for (const std::vector<Setting>& settings :
       std::vector<std::vector<Setting>>{{{"mode", "predict"}, {"method", "memo"}},
                                         {{"mode", "play"}, {"moves", "?"}},
                                         {{"mode", "play"}, {"moves", "LLLL"}}}) {
    const std::string error = errorIn(inChinese(settings));
    EXPECT_FALSE(error.empty());
    EXPECT_EQ(error.find_first_of("abcdefghijklmnopqrstuvwxyz"), std::string::npos) << error;
  }
  for (const std::string_view name : optionNames()) {
    const std::string error =
        errorIn(configure(inChinese({{"mode", "predict"}}), {{std::string(name), "?"}}));
    EXPECT_FALSE(contains(error, "“" + std::string(name) + "”")) << error;
  }
  EXPECT_TRUE(contains(errorIn(inChinese({{"method", "?"}})), "一维数组（in-place）"));
}

TEST(Words, TheOptionOutranksThePageAndNeitherLeaksIntoAnotherLesson) {
  const Lesson onChinesePage = update(defaultLesson(), action::SetPageTongue{"zh-Hans"});
  EXPECT_TRUE(contains(stateOf(onChinesePage).text, "表格"));
  EXPECT_TRUE(contains(stateOf(defaultLesson()).text, "The table is empty"));
  EXPECT_EQ(configure(onChinesePage, {{"lang", "en-GB"}}).tongue(), Tongue::English);
  EXPECT_EQ(opened(linkTo(onChinesePage)).tongue(), Tongue::Chinese);
  EXPECT_EQ(errorIn(opened({{"lang", "fr"}})), "The option “lang” takes en or zh, not “fr”.");
}

TEST(Words, ExportsAreChineseWhereTheirReadersCanShowIt) {
  const Lesson lesson = opened({{"lang", "zh"}, {"step", "4"}});
  EXPECT_TRUE(contains(*exportAs(lesson, "svg"), "取左端"));
  EXPECT_TRUE(contains(*exportAs(lesson, "worksheet"), "<html lang=\"zh-Hans\">"));
  for (const char* format : {"tikz", "csv"})
    EXPECT_EQ(*exportAs(lesson, format), *exportAs(opened({{"step", "4"}}), format));
}

TEST(Words, ChineseBreaksBetweenCharactersButKeepsMarksAndFormulasWhole) {
  std::string pieces;
  for (std::string_view rest = "它读（dp[1][2]）和“剩 k”。So, ok"; !rest.empty();
       rest.remove_prefix(firstPiece(rest).size()))
    pieces.append(firstPiece(rest)).append("/");
  EXPECT_EQ(pieces, "它/读/（dp[1][2]）/和/“剩 /k”。/So, /ok/");
}

}  // namespace
}  // namespace coinline
