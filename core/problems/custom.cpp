#include "problems/custom.h"

#include "base/characters.h"
#include "problems/engine/recurrence_problem.h"

namespace coinline {
namespace {

/// In the order of InputKind.
constexpr auto samples =
    std::to_array<Example>({{"2, 7, 9, 3, 1", ""}, {"character", ""}, {"30, 35, 15, 5, 10", ""}});

/// The key of a phrase whose context no translation has, so that it shows as it was typed.
std::string untranslated(std::string_view words) {
  std::string key = "as typed|";
  for (const char byte : firstCharacters(words, longestProblemWords))
    key += within(byte, 0, ' ') ? ' ' : byte;
  return key;
}

/// Owns all that its problem points to.
struct CustomProblem {
  explicit CustomProblem(CustomTexts typed)
      : texts(std::move(typed)),
        definition{.name = customName,
                   .title = texts.title.empty() ? tr("Your own problem") : title.c_str(),
                   .rules = statement.c_str(),
                   .meaning = meaning.c_str(),
                   .input = {texts.input},
                   .table = texts.table,
                   .base = texts.base,
                   .recurrence = texts.recurrence,
                   .notation = &texts.notation,
                   .examples = {&samples[static_cast<std::size_t>(texts.input)], 1}} {}

  CustomTexts texts;
  std::string title = untranslated(texts.title);
  std::string statement = untranslated(texts.statement);
  std::string meaning = untranslated(texts.meaning);
  Definition definition;
  RecurrenceProblem engine{definition};
};

}  // namespace

std::shared_ptr<const Problem> customProblem(const CustomTexts& texts) {
  const auto owner = std::make_shared<const CustomProblem>(texts);
  return {owner, &owner->engine.problem()};
}

CustomTexts textsOf(const Problem& problem) {
  return {format(problem.title),
          joinSentences({problem.rules, problem.question}),
          format(problem.meaning),
          problem.input.kind,
          problem.table,
          clauseTextOf(problem, Clause::Base, currentNotation()),
          clauseTextOf(problem, Clause::Recurrence, currentNotation()),
          currentNotation()};
}

}  // namespace coinline
