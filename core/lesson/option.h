// One option of the page's address, which is also an attribute of the element.
#pragma once

#include "lesson/lesson.h"
#include "lesson/option_values.h"

namespace coinline {

using Names = std::vector<std::string_view>;

/// The values that an option takes: one of some names, what `read` accepts, or else any text.
struct Syntax {
  Names (*names)(const Problem&) = nullptr;
  std::optional<Value> (*read)(std::string_view) = nullptr;
  /// In words, for a refusal. By default, the names.
  std::string (*takes)(const Problem&) = nullptr;
};

template <const auto& Fixed>
Names fixedNames(const Problem&) {
  return {Fixed.begin(), Fixed.end()};
}

inline constexpr Syntax switchSyntax{
    .read = readSwitch, .takes = [](const Problem&) { return format(tr("true or false")); }};

/// A good value. An option that was removed has neither text nor number.
struct OptionValue {
  const Setting& setting;
  std::optional<Value> number{};  ///< What its syntax read.
  bool comesWithStep = false;

  /// The first enumerator is the default.
  template <class Choice>
  Choice as() const {
    return static_cast<Choice>(number.value_or(0));
  }
};

/// What an option belongs to, from what is dropped soonest to what is kept longest.
enum class OptionScope : std::uint8_t {
  Row,    ///< The row itself.
  Place,  ///< A place in that row, which means nothing without it.
  Lesson,
  Student,  ///< It stays as it is through Undo and Back.
};

/// An option's value in a link. A default has none.
using LinkValue = std::optional<std::string>;

struct Option {
  Phrase name;  ///< In English. A translation is for messages only.
  Syntax syntax{};
  OptionScope scope = OptionScope::Lesson;
  /// Called for every option that changes, before any is applied.
  void (*request)(const Problem&, Requested&, const OptionValue&) = nullptr;
  void (*apply)(Lesson&, const OptionValue&);
  LinkValue (*link)(const Lesson&) = nullptr;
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
