// The options that choose a problem from the catalogue, or define a lecturer's own.
#include "base/characters.h"
#include "lesson/options.h"
#include "problems/catalogue.h"

namespace coinline {
namespace {

/// The catalogue's, and then the one that the other options define.
Names problemNames(const Problem&) {
  Names names = namesOf(catalogue(), &CatalogueEntry::name);
  names.emplace_back(customName);
  return names;
}

CustomTexts usualTexts(const Lesson& lesson) {
  return {.base = lesson.preferences.notation.rewrite(CustomTexts{}.base)};
}

std::string describeUnused(const Diagnostic& diagnostic) {
  return format(tr("The option “{0}” counts only with problem=custom."),
                publicName(diagnostic.subject));
}

void applyProblem(Lesson& lesson, const OptionValue&) {
  const auto index = static_cast<std::size_t>(
      readChoice(requestedText(lesson, "problem").value_or(""), problemNames(*lesson.problem))
          .value_or(0));
  std::erase_if(lesson.diagnostics,
                [](const Diagnostic& old) { return old.describe == describeUnused; });
  if (index == catalogue().size()) {
    if (CustomTexts texts = requestedProblem(lesson); texts != lesson.custom)
      loadProblem(lesson, std::move(texts));
    return;
  }
  const Problem& problem = catalogue()[index].problem();
  if (lesson.problem.get() != &problem) loadProblem(lesson, problem);
  if (requestedText(lesson, "problem-recurrence"))
    lesson.diagnostics.push_back(badOption("problem-recurrence", "", describeUnused));
}

template <std::string CustomTexts::* Text>
LinkValue linkCustom(const Lesson& lesson) {
  return lesson.custom ? linkText(*lesson.custom.*Text, usualTexts(lesson).*Text) : std::nullopt;
}

constexpr Option optionOf(Phrase name, LinkValue (*link)(const Lesson&), OptionSyntax syntax = {}) {
  return {.name = name,
          .syntax = syntax,
          .request = requestText,
          .apply = applyProblem,
          .link = link,
          .stage = OptionStage::Problem};
}

constexpr std::array options{
    optionOf(tr("name|problem"),
             [](auto& lesson) { return linkText(lesson.problem->name, defaultProblem().name); },
             {problemNames}),
    optionOf("problem-title", linkCustom<&CustomTexts::title>),
    optionOf("problem-statement", linkCustom<&CustomTexts::statement>),
    optionOf("problem-meaning", linkCustom<&CustomTexts::meaning>),
    optionOf(tr("name|problem-input"),
             [](auto& lesson) {
               return linkChoice(lesson.custom.value_or(CustomTexts{}).input, inputKindNames);
             },
             {fixedNames<inputKindNames>}),
    optionOf(tr("name|problem-table"),
             [](auto& lesson) {
               return linkChoice(lesson.custom.value_or(CustomTexts{}).table, tableShapeNames);
             },
             {fixedNames<tableShapeNames>}),
    optionOf("problem-base", linkCustom<&CustomTexts::base>),
    optionOf(tr("name|problem-recurrence"), linkCustom<&CustomTexts::recurrence>),
};

}  // namespace

CustomTexts requestedProblem(const Lesson& lesson) {
  const auto text = [&](std::string_view name, std::string_view usual = "") {
    return requestedText(lesson, name).value_or(std::string(usual));
  };
  return {text("problem-title"),
          text("problem-statement"),
          text("problem-meaning"),
          static_cast<InputKind>(
              readChoice(text("problem-input"), namesOf(inputKindNames)).value_or(0)),
          static_cast<TableShape>(
              readChoice(text("problem-table"), namesOf(tableShapeNames)).value_or(0)),
          text("problem-base", usualTexts(lesson).base),
          text("problem-recurrence"),
          lesson.preferences.notation};
}

std::span<const Option> problemOptions() { return options; }

}  // namespace coinline
