// One option of the page's address, which is also an attribute of the element.
#pragma once

#include "lesson/lesson.h"

namespace coinline {

// Each reads a value as a number, forgiving case and stray spaces. A bad value gives nothing.

/// Its place among the names.
std::optional<Value> readChoice(std::string_view value, const std::vector<std::string>& names);

std::optional<Value> readCount(std::string_view value);
std::optional<Value> readSeed(std::string_view value);

/// "end" reads as exactLimit.
std::optional<Value> readStep(std::string_view value);

/// In percent.
std::optional<Value> readSpeed(std::string_view value);

/// 1 or 0.
std::optional<Value> readSwitch(std::string_view value);

/// The bits of Parts.
std::optional<Value> readParts(std::string_view value);

/// The place in `locales()` of any language tag that starts with one of theirs, such as zh-CN.
std::optional<Value> readLocale(std::string_view value);

using Names = std::vector<std::string>;

/// The values that an option takes: what `read` accepts, one of some names, or else any text.
struct OptionSyntax {
  Names (*names)(const Problem&) = nullptr;
  std::optional<Value> (*read)(std::string_view) = nullptr;
  Phrase takes = "{0}";  ///< For a refusal, from the list of names.
};

template <const auto& Fixed>
Names fixedNames(const Problem&) {
  return namesOf(Fixed);
}

inline constexpr OptionSyntax switchSyntax{.read = readSwitch, .takes = tr("true or false")};

/// A good value. An option that was removed has neither text nor number.
struct OptionValue {
  const Problem& problem;
  const Setting& setting;
  std::optional<Value> number{};  ///< What its syntax read.
  bool comesWithStep = false;

  std::string textOr(std::string_view usual) const {
    return setting.value.value_or(std::string(usual));
  }
  /// The first enumerator is the default.
  template <class Choice>
  Choice as() const {
    return static_cast<Choice>(number.value_or(0));
  }
};

/// What an option belongs to, from what is dropped soonest to what is kept longest.
enum class OptionScope : std::uint8_t {
  Items,     ///< The row itself.
  Position,  ///< A position in that row, which means nothing without it.
  Lesson,
  Preference,  ///< It stays as it is through Undo and Back.
};

/// The options of each stage are read only once those of the stage before are applied.
enum class OptionStage : std::uint8_t { Notation, Problem, Rest };

/// An option's value in a link. A default has none.
using LinkValue = std::optional<std::string>;

struct Option {
  Phrase name;  ///< In English. A translation is for messages only.
  OptionSyntax syntax{};
  OptionScope scope = OptionScope::Lesson;
  /// Called for every option that changes, before any is applied.
  void (*request)(Requested&, const OptionValue&) = nullptr;
  void (*apply)(Lesson&, const OptionValue&);
  LinkValue (*link)(const Lesson&) = nullptr;
  OptionStage stage = OptionStage::Rest;
  bool followsStep = false;  ///< A mode's options are otherwise applied before `step`.
};

/// The first of the names is the default.
LinkValue linkChoice(auto choice, std::span<const std::string_view> names) {
  const auto index = static_cast<std::size_t>(choice);
  return index == 0 ? std::nullopt : LinkValue(names[index]);
}

inline LinkValue linkText(std::string_view text, std::string_view usual = "") {
  return text == usual ? std::nullopt : LinkValue(text);
}

inline LinkValue linkSwitch(bool on) { return linkText(truth(on), "false"); }

}  // namespace coinline
