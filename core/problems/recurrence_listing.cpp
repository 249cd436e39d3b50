#include "problems/recurrence_listing.h"

#include <cctype>

#include "base/characters.h"
#include "base/format.h"
#include "base/notation.h"
#include "problems/listing_frames.h"
#include "problems/pseudocode.h"
#include "recurrence/code_dialect.h"
#include "recurrence/code_printer.h"

namespace coinline {
namespace {

using Form = Submission::Form;

std::string snakeCase(std::string_view name) {
  std::string snake;
  for (const char letter : name) {
    if (letter >= 'A' && letter <= 'Z') snake += '_';
    snake += letter;
  }
  return lowerCase(snake);
}

/// Fills in the frames of listing_frames.h.
class Lister {
 public:
  Lister(const Recurrence& recurrence, Submission submission, Approach approach, Language language,
         LitLine lit, const FrameChanges& changes)
      : recurrence_(recurrence),
        signature_(recurrence.signature()),
        form_(submission.form),
        isForGeeksForGeeks_(submission.isForGeeksForGeeks || form_ == Form::KeysAndFreq),
        approach_(approach),
        lit_(lit),
        changes_(changes),
        dialect_(dialectOf(language)),
        style_{.language = language,
               .recurses = approach == Approach::Tree || approach == Approach::CachedTree,
               .stores = approach != Approach::Tree,
               .hasLongItems = form_ == Form::StandardInput,
               .firstIndex = notationOf(language).firstIndex} {
    // What the clauses need comes above them, so they are printed once ahead.
    printCode(recurrence.base, Clause::Base, style_, needs_);
    printCode(recurrence.step, Clause::Recurrence, style_, needs_);
    noteConditions();
    defineSubmission(submission.function);
    defineRow();
    defineTable();
    appendSection("file", "");
    if (is(Language::Pseudo)) putInNotation(lines_);
  }

  const std::vector<CodeLine>& lines() const { return lines_; }

 private:
  struct Word {
    std::string_view name;
    std::string text;
  };

  bool is(Language language) const { return style_.language == language; }
  bool isForLintCode() const { return changes_.isForLintCode || form_ == Form::WhoWinsMethod; }
  bool returnsInt() const { return form_ == Form::IntMethod || form_ == Form::KeysAndFreq; }
  bool isPadded() const { return signature_.table == TableShape::Suffix && !style_.recurses; }
  bool countsFromOne() const { return style_.firstIndex == 1; }
  std::string_view first() const { return countsFromOne() ? "1" : "0"; }
  /// The index of the last of so many items.
  std::string lastOf(std::string_view count) const {
    return format(countsFromOne() ? "{0}" : "{0} - 1", count);
  }
  void define(std::string_view name, std::string_view text) {
    words_.push_back({name, std::string(text)});
  }

  void noteConditions() {
    const auto note = [&](std::string_view name, bool holds) {
      if (holds) conditions_.append(name) += ' ';
    };
    const bool isFromTheTop = approach_ == Approach::TableFromTheTop;
    note(languageNames[static_cast<std::size_t>(style_.language)], true);
    note("program", form_ == Form::StandardInput);
    note("whoWins", form_ == Form::WhoWinsMethod);
    note("keys", form_ == Form::KeysAndFreq);
    note("lintCode", isForLintCode());
    note("geeksForGeeks", isForGeeksForGeeks_);
    note("narrows", returnsInt() && dialect_.hasTypes);
    note("text", signature_.input == InputKind::Text);
    note("interval", signature_.table == TableShape::Interval);
    note("padded", isPadded());
    note("fromTheTop", isFromTheTop);
    note("rising", (signature_.table == TableShape::Suffix) == isFromTheTop);
    note("recursive", style_.recurses);
    note("stores", style_.stores);
    note("cached", approach_ == Approach::CachedTree);
    note("guard", needs_.guard);
    note("prefix", needs_.prefix);
    note("rangeSum", needs_.rangeSum);
    note("limits", needs_.limits);
    note("abs", needs_.abs);
  }

  /// As the judge spells it in this language.
  std::string cased(std::string_view name) const {
    if (is(Language::Pseudo)) return procedureName(name);
    if (is(Language::Python) && (isForLintCode() || form_ == Form::StandardInput))
      return snakeCase(name);
    std::string spelled(name);
    if (is(Language::CSharp) && !isForGeeksForGeeks_ && !spelled.empty())
      spelled[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(spelled[0])));
    return spelled;
  }

  void defineSubmission(std::string_view function) {
    const std::string_view number = returnsInt() ? dialect_.intType : dialect_.longType;
    define("function", cased(function));
    define("method", cased(form_ == Form::WhoWinsMethod ? "lead" : function));
    define("type", changes_.returnsTruth ? dialect_.truthType : number);
    define("int", dialect_.intType);
    define("bool", dialect_.truthType);
    define("best", dialect_.best);
    define("cell", dialect_.cell);
    define("rangeSum", dialect_.rangeSum);
  }

  void defineRow() {
    const bool isText = signature_.input == InputKind::Text;
    const bool hasOneMore = signature_.input == InputKind::Dimensions;
    const std::string_view item = style_.hasLongItems ? dialect_.longType : dialect_.intType;
    const std::string_view numbers = is(Language::Cpp) ? "vector<{0}>&" : "{0}[]";
    const std::string_view text = is(Language::Java) ? "String" : "string";
    define("row", format(isText ? text : numbers, item));
    define("argument", isText && is(Language::Java) ? "s" : "a");
    define("item", format(isText ? dialect_.codePoint : "{0}", "a[i]"));
    define("size", is(Language::Java) ? "length" : "Length");
    define("lessOne", hasOneMore ? " - 1" : "");
    define("length", hasOneMore ? "n + 1" : "n");
    define("first", first());
    define("last", lastOf("n"));
    define("lastStart", lastOf("n - d"));
    define("firstItem", hasOneMore ? "0" : first());
    define("lastItem", hasOneMore ? "n" : lastOf("n"));
    define("sums", hasOneMore ? "n + 2" : "n + 1");
  }

  void defineTable() {
    const bool isInterval = signature_.table == TableShape::Interval;
    // Each of these is in the order of TableShape.
    const auto byShape = [&](std::array<std::string_view, 3> texts) {
      return texts[static_cast<std::size_t>(signature_.table)];
    };
    const std::string_view subscript = byShape({dialect_.subscript, "[{0}]", "[{1}]"});
    const std::string_view list = byShape({"{2}{0}, {2}{1}", "{2}{0}", "{2}{1}"});
    const std::string_view cells = isPadded() ? "n + 1" : "n";
    const std::string_view none = is(Language::Python) ? "None" : "null";
    const std::string last = lastOf("n");
    define("index", byShape({"", "i", "j"}));
    define("at", format(subscript, "i", "j"));
    define("parameters", format(list, "i", "j", dialect_.hasTypes ? "int " : ""));
    define("isBase",
           format(byShape({"i {0} j", "i {0} {2}", "j {0} {1}"}), dialect_.equal, first(), last));
    define("isEmpty", format(byShape({"i > j", "i {0} n", "j < {1}"}),
                             countsFromOne() ? ">" : dialect_.atLeast, first()));
    define("cells", cells);
    define("extent", format(subscript, cells, cells));
    define("rank", isInterval && is(Language::CSharp) ? "[,]" : format(subscript, "", ""));
    define("unfilled", style_.recurses ? none : "0");
    define("answer", style_.recurses
                         ? format("{0}({1})", dialect_.best, format(list, first(), last, ""))
                         : "dp" + format(subscript, first(), last));
  }

  std::string filledIn(std::string_view code) const {
    std::string text(takeUntil(code, '$'));
    while (!code.empty()) {
      const std::string_view part = takeUntil(code, '$');
      std::size_t length = 0;
      while (length < part.size() && isLetter(part[length])) ++length;
      text += std::ranges::find(words_, part.substr(0, length), &Word::name)->text;
      text += part.substr(length);
    }
    return text;
  }

  bool allHold(std::string_view tags) const {
    while (!tags.empty()) {
      const std::string_view tag = takeUntil(tags, ' ');
      const bool isDenied = tag.starts_with('!');
      const bool holds =
          conditions_.find(format(" {0} ", tag.substr(isDenied ? 1 : 0))) != std::string::npos;
      if (!tag.starts_with('*') && holds == isDenied) return false;
    }
    return true;
  }

  /// From its first line on, or nothing if no frame has it.
  std::string_view section(std::string_view name) const {
    const std::string heading = format("\n[{0}]\n", name);
    const auto [own, shared] = framesOf(style_.language);
    for (const std::string_view frame : {changes_.sections, own, shared}) {
      const std::size_t start = frame.find(heading);
      if (start != std::string_view::npos) return frame.substr(start + heading.size());
    }
    return {};
  }

  void appendClause(bool isBase, const std::string& indent) {
    style_.columns = changes_.columns - static_cast<int>(indent.size());
    for (const std::string& line :
         printCode(isBase ? recurrence_.base : recurrence_.step,
                   isBase ? Clause::Base : Clause::Recurrence, style_, needs_)) {
      lines_.push_back({.text = indent + line,
                        .isLit = lit_ == (isBase ? LitLine::Base : LitLine::Recurrence),
                        .givesAnswer = !isBase});
    }
  }

  void appendSection(std::string_view name, const std::string& indent) {
    if (name == "base" || name == "step") {
      appendClause(name == "base", indent);
      return;
    }
    // In the order of LitLine. The clauses have no need of a mark.
    constexpr std::array marks{"*none", "*none", "*none", "*call", "*hit", "*return"};
    for (std::string_view rest = section(name); !rest.empty() && rest[0] != '[';) {
      std::string_view tags = takeUntil(rest, '\n');
      std::string_view code = takeUntil(tags, '@');
      code = code.substr(0, code.find_last_not_of(' ') + 1);
      if (!allHold(tags)) continue;
      const std::size_t start = code.find_first_not_of(' ');
      if (code.empty()) {
        lines_.emplace_back();
      } else if (code[start] == '<') {
        appendSection(code.substr(start + 1, code.size() - start - 2),
                      indent + std::string(start, ' '));
      } else {
        lines_.push_back({indent + filledIn(code), tags.ends_with(marks[static_cast<int>(lit_)]),
                          approach_ == Approach::TableFromTheTop && tags.ends_with("*order")});
      }
    }
  }

  const Recurrence& recurrence_;
  Signature signature_;
  Form form_;
  bool isForGeeksForGeeks_;
  Approach approach_;
  LitLine lit_;
  const FrameChanges& changes_;
  const Dialect& dialect_;
  CodeStyle style_;
  CodeNeeds needs_;
  std::string conditions_ = " ";  ///< Those that hold, each between spaces.
  std::vector<Word> words_;
  std::vector<CodeLine> lines_;
};

}  // namespace

std::vector<CodeLine> framedListing(const Recurrence& recurrence, Submission submission,
                                    Approach approach, Language language, LitLine lit,
                                    const FrameChanges& changes) {
  return Lister(recurrence, submission, approach, language, lit, changes).lines();
}

std::vector<CodeLine> recurrenceListing(const Recurrence& recurrence, Submission submission,
                                        Approach approach, Language language, LitLine lit) {
  return framedListing(recurrence, submission, approach, language, lit, {});
}

}  // namespace coinline
