// Every word that a lesson shows, speaks or exports, in a course's notation.
#include <gtest/gtest.h>

#include "base/characters.h"
#include "every_problem.h"
#include "lesson/options.h"
#include "lesson/tour/tour.h"
#include "lesson/wording.h"
#include "lessons.h"
#include "view/controls.h"
#include "view/exports/exports.h"
#include "view/exports/slides.h"
#include "view/help.h"
#include "view/narration.h"
#include "view/panels.h"
#include "viewers.h"

namespace coinline {
namespace {

using Texts = std::vector<std::string>;

class EvenFont : public FontMetrics {
 public:
  float widthOf(std::string_view text, const TextStyle& style) const override {
    return monoWidth(columnsOf(text), style.size);
  }
};

void addLabels(Texts& texts, const Layer& layer) {
  for (const Label& label : layer.labels) texts.push_back(label.text);
}

void addControls(Texts& texts, const Lesson& lesson) {
  for (const Control& control : controlsOf(lesson, {})) {
    texts.insert(texts.end(), {wordsOf(control), control.face});
    if (const auto* field = std::get_if<Field>(&control.widget)) texts.push_back(field->text);
    if (const auto* menu = std::get_if<Menu>(&control.widget))
      texts.insert(texts.end(), menu->choices.begin(), menu->choices.end());
    if (const auto* list = std::get_if<CardList>(&control.widget)) {
      for (const auto& card : list->cards) texts.insert(texts.end(), {card.title, card.arithmetic});
    }
  }
}

Texts textsOnShow(const Lesson& lesson) {
  Texts texts = detailsOf(lesson);
  texts.insert(texts.end(), {textInFocus(lesson), errorIn(lesson), readingOf(lesson)});
  const TextTable table = textTableOf(lesson);
  texts.push_back(table.caption);
  for (const auto& row : table.rows) texts.insert(texts.end(), row.begin(), row.end());
  for (const CodeLine& line : listingOf(lesson)) texts.push_back(line.text);
  addControls(texts, lesson);

  const ScopedWording wording(lesson);
  texts.insert(texts.end(), {helpIntroduction(*lesson.problem), captionOf(lesson.run()),
                             format(lesson.run().view->caption.title)});
  const EvenFont font;
  const Explanation explanation = explanationOf(lesson);
  texts.push_back(variablesOf(lesson, explanation));
  addLabels(texts, stepPanel(font, lesson, explanation, {.width = 2000}).layer());
  TextFlow flow(font, 2000);
  if (lesson.view().layOutEditor != nullptr) lesson.view().layOutEditor(flow, lesson);
  const RenderContext context{sceneOf(lesson), {0, 0, 900, 700}};
  for (const Layer& layer : pictureOf(lesson).draw(context)) addLabels(texts, layer);
  addLabels(texts, flow.layer());
  return texts;
}

std::string withoutMarkup(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    plain.append(takeUntil(text, '<')) += '\n';
    const std::string_view tag = takeUntil(text, '>');
    if (tag.starts_with("style")) takeUntil(text, '>');
  }
  return plain;
}

Texts textsExported(const Lesson& lesson) {
  Texts texts;
  for (const char* name : {"svg", "csv", "md", "worksheet"}) {
    if (const auto file = exportAs(lesson, name)) texts.push_back(withoutMarkup(*file));
  }
  if (const auto slides = Slides::of(lesson, "pptx", format("{0}-{0}", lesson.step))) {
    const Slide slide = slides->slide(0);
    texts.insert(texts.end(), {slide.title, slide.notes});
    for (const NativeShape& shape : nativeShapesOf(slide)) texts.push_back(shape.text);
  }
  return texts;
}

bool hasWord(std::string_view text, std::string_view word) {
  const auto isInWord = [&](std::size_t at) {
    return at < text.size() && static_cast<unsigned char>(text[at]) < 0x80 && isLetter(text[at]);
  };
  for (auto at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    if (!isInWord(at - 1) && !isInWord(at + word.size())) return true;
  }
  return false;
}

/// Empty if nothing is left of dp[i][j] and of counting from 0.
std::string_view leftOverIn(const std::string& text, const Problem& problem) {
  for (const char* word : {"dp", "i", "j"}) {
    if (hasWord(text, word)) return word;
  }
  for (const char* part :
       {"V(0", "V[", "l=0", "r=0", "l = 0", "r = 0", "k = 0", ",  ", "coin 0", "coins 0", "key 0",
        "A0", "v[0]", "best(", "lead(", "slot 0", "Slots 0", "row 0"}) {
    if (contains(text, part)) return part;
  }
  if (text.starts_with("0..")) return "0..";
  return problem.input.kind != InputKind::Dimensions && contains(text, "a[0") ? "a[0" : "";
}

void expectInNotation(const Lesson& lesson, const Texts& texts) {
  for (const std::string& text : texts) {
    ASSERT_EQ(leftOverIn(text, *lesson.problem), "") << text << "\n"
                                                     << testing::PrintToString(linkTo(lesson));
  }
}

Lesson openedInNotation(std::vector<Setting> settings) {
  settings.insert(settings.end(),
                  {{"index-from", "1"}, {"notation", "V(l,r)"}, {"code", "pseudo"}});
  return opened(settings);
}

std::vector<std::vector<Setting>> runsOf(const Problem& problem) {
  if (problem.isCoinGame()) return everyRun();
  std::vector<std::vector<Setting>> runs;
  for (const MethodView* view : problem.methods)
    runs.push_back({{"method", std::string(view->method->name)}});
  for (const Mistake* mistake : problem.mistakes)
    runs.push_back({{"bug", std::string(mistake->name)}});
  return runs;
}

Lesson openedOn(const Problem& problem, std::vector<Setting> settings, const char* lang) {
  settings.insert(settings.end(), {{"problem", std::string(problem.name)}, {"lang", lang}});
  if (problem.isCoinGame()) settings.push_back({"coins", "3, 9, 1, 2"});
  if (problem.input.kind == InputKind::Text) settings.push_back({"row", "abca"});
  if (problem.input.kind == InputKind::Dimensions) settings.push_back({"row", "3, 9, 1, 2, 5"});
  return openedInNotation(settings);
}

void sweepSteps(const Lesson& lesson) {
  const Step last = lesson.trace().lastStep();
  for (const Step step : {Step{0}, Step{1}, Step{2}, last / 2, last - 2, last - 1, last}) {
    const Lesson shown = configured(lesson, {{"step", std::to_string(step)}});
    expectInNotation(shown, textsOnShow(shown));
    if (step == last - 1) expectInNotation(shown, textsExported(shown));
  }
}

class InNotation : public testing::TestWithParam<const char*> {};

TEST_P(InNotation, EveryMethodAndMistakeOfEveryProblem) {
  for (const Problem* problem : everyProblem()) {
    for (const auto& run : runsOf(*problem)) sweepSteps(openedOn(*problem, run, GetParam()));
  }
}

TEST_P(InNotation, EveryQuestionWithItsHintAndAWrongTry) {
  for (const Problem* problem : everyProblem()) {
    for (const MethodView* view : problem->methods) {
      if (view->hints == nullptr) continue;
      Lesson lesson = openedOn(
          *problem, {{"mode", "predict"}, {"method", std::string(view->method->name)}}, GetParam());
      for (; !lesson.atEnd(); lesson = after(lesson, action::Next{})) {
        const Lesson tried = after(
            lesson, {predict::Pick{{0, 0}}, predict::Pick{{3, 3}}, predict::PickSplit{0},
                     predict::TypeAnswer{"77"}, predict::CheckAnswer{}, predict::AskForHint{}});
        expectInNotation(tried, textsOnShow(tried));
      }
    }
  }
}

TEST_P(InNotation, BuildAndEditOnEveryProblem) {
  for (const Problem* problem : everyProblem()) {
    const Lesson lesson = openedOn(*problem, {{"mode", "build"}}, GetParam());
    const std::string right =
        clauseTextOf(*problem, Clause::Recurrence, lesson.preferences.notation);
    sweepSteps(after(lesson, build::TypeRecurrence{right}));
    for (const char* text : {"", "a[r+2]", "V(l, r+1)", "V(l,r)", "k", "V(l+1, r, 2)", "V(l+1)"}) {
      const Lesson wrong = after(lesson, build::TypeRecurrence{text});
      expectInNotation(wrong, textsOnShow(wrong));
    }
    const Lesson edited = after(lesson, edit::Begin{});
    EXPECT_EQ(edited.run().value, configured(lesson, {{"mode", "watch"}}).run().value);
    expectInNotation(edited, textsOnShow(edited));
    sweepSteps(after(edited, edit::Finish{}));
  }
}

TEST_P(InNotation, TheTourAGameAMapAndAHomework) {
  std::vector<std::vector<Setting>> lessons{
      {{"mode", "play"}, {"coins", "3, 9, 1, 2"}, {"peek", "true"}},
      {{"mode", "play"}, {"coins", "3, 9, 1, 2"}, {"opponent", "human"}, {"moves", "LLLL"}},
      {{"mode", "check"}},
      {{"assignment", "Week 3"}, {"student", "20260001"}, {"problem", "matrix-chain"}},
      {{"random", "300"}, {"step", "301"}}};
  for (int stop = 1; stop <= stopCount; ++stop) lessons.push_back({{"tour", std::to_string(stop)}});
  for (auto& settings : lessons) {
    settings.push_back({"lang", GetParam()});
    Viewer viewer;
    configure(viewer, linkTo(openedInNotation(settings)));
    expectInNotation(viewer.lesson(), textsOnShow(viewer.lesson()));
  }
}

INSTANTIATE_TEST_SUITE_P(Languages, InNotation, testing::Values("en", "zh"),
                         [](const auto& each) { return std::string(each.param); });

TEST(Notation, TheSweepSeesWhatIsLeftOver) {
  const Lesson usual = lessonAt("3, 9, 1, 2", "5");
  for (const Texts& texts : {textsOnShow(usual), textsExported(usual)}) {
    EXPECT_TRUE(std::ranges::any_of(
        texts, [&](const std::string& text) { return !leftOverIn(text, *usual.problem).empty(); }));
  }
}

TEST(Notation, AStepCountsFromOne) {
  const Lesson lesson = openedInNotation({{"coins", "1, 5, 2"}, {"step", "6"}});
  for (const char* part : {"coins 1 to 3", "1 - V(2,3)", "2 - V(1,2)", "V(1,3) = max(-2, -2) = -2"})
    EXPECT_TRUE(contains(textInFocus(lesson), part)) << textInFocus(lesson);
  EXPECT_EQ(*exportAs(lesson, "csv"),
            "gap,r=1,r=2,r=3\ncoin,1,5,2\nl=1,1,4,-2\nl=2,,5,3\nl=3,,,2\n");
  EXPECT_TRUE(contains(*exportAs(lesson, "tikz"), "V(2,3)"));
  const Texts exported = textsExported(lesson);
  EXPECT_GT(std::ranges::count(exported, "r=3"), 0) << "on the slide";
}

TEST(Notation, MatricesAreNumberedAsInTheTextbooks) {
  const Lesson lesson = opened({{"problem", "matrix-chain"},
                                {"row", "10, 30, 5, 60"},
                                {"index-from", "1"},
                                {"notation", "m[i,j]"},
                                {"step", "6"}});
  const std::string text = textInFocus(lesson);
  EXPECT_TRUE(contains(text, "k = 2 · (A1 A2) A3: m[1,2] + m[3,3] + a[0]·a[2]·a[3]")) << text;
  const Lesson done = configured(lesson, {{"step", "end"}});
  EXPECT_TRUE(contains(textInFocus(done), "((A1A2)A3)")) << textInFocus(done);
  EXPECT_EQ(stateOf(done).solution, "((A0A1)A2)");
}

TEST(Notation, TheSameStepIsPutIntoWordsAgainWhenTheWordingChanges) {
  const Lesson lesson = opened({{"problem", "matrix-chain"}, {"step", "17"}});
  const auto said = [&] { return inSentences(explanationAt(lesson.run(), lesson.step)); };
  const std::string usual = said();
  {
    const ScopedNotation notation({.table = "m"});
    EXPECT_TRUE(contains(said(), "m[1][4]")) << said();
  }
  EXPECT_EQ(said(), usual);
  const ScopedLocale chinese(locales().back());
  EXPECT_NE(said(), usual);
}

TEST(Notation, TheVariablesAreThoseOfTheCodeAbove) {
  const auto variablesUnder = [](const char* code) {
    const Lesson lesson =
        opened({{"step", "6"}, {"index-from", "1"}, {"notation", "f[left][r]"}, {"code", code}});
    const ScopedWording wording(lesson);
    return variablesOf(lesson, explanationOf(lesson));
  };
  EXPECT_EQ(variablesUnder("python"), "i = 0  j = 2  left = -2  right = -2  (code counts from 0)");
  EXPECT_EQ(variablesUnder("pseudo"), "left = 1  r = 3  left′ = -2  right = -2");
}

TEST(Notation, PseudocodeIsWrittenInIt) {
  const auto codeOf = [](const std::vector<Setting>& settings) {
    std::string code;
    for (const CodeLine& line : listingOf(openedInNotation(settings))) code += line.text + "\n";
    return code;
  };
  const std::string tree = codeOf({{"method", "tree"}});
  EXPECT_TRUE(contains(tree, "return V(1, n) ≥ 0\n\nV(l, r)\n")) << tree;
  const std::string chain = codeOf({{"problem", "matrix-chain"}});
  for (const char* part :
       {"(a[0..n])", "for k = l to r - 1", "a[l - 1] · a[k] · a[r]", "return V(1, n)"})
    EXPECT_TRUE(contains(chain, part)) << chain;
}

TEST(Notation, AStudentsTableKeepsItsOwnIndices) {
  const Texts texts =
      textsOnShow(openedInNotation({{"mode", "check"},
                                    {"coins", "3, 9, 1, 2"},
                                    {"source", "3 6 -5 7\n0 9 8 6\n0 0 1 1\n0 0 0 2"}}));
  for (const char* text : {"i=0", "j=2", "dp[0][2]"})
    EXPECT_GT(std::ranges::count(texts, text), 0) << text;
  EXPECT_EQ(std::ranges::count(texts, "r=3"), 0);
}

TEST(Notation, RealCodeKeepsItsOwnIndices) {
  const auto codeOf = [](const Lesson& lesson) {
    return namesOf(listingOf(lesson), &CodeLine::text);
  };
  for (const Problem* problem : everyProblem()) {
    for (const auto& run : runsOf(*problem)) {
      const Lesson lesson = configured(openedOn(*problem, run, "en"), {{"code", "python"}});
      EXPECT_EQ(codeOf(lesson), codeOf(configured(lesson, {{"index-from"}, {"notation"}})));
    }
  }
}

}  // namespace
}  // namespace coinline
