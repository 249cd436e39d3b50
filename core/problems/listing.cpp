#include "problems/listing.h"

#include "base/characters.h"
#include "problems/pseudocode.h"

namespace coinline {
namespace {

std::string_view sourceOf(std::span<const ListingFile> files, const Run& run, Language language) {
  const std::string name = format("{0}/{1}", languageNames[static_cast<std::size_t>(language)],
                                  run.options.method->name);
  const auto source = std::ranges::find(files, name, &ListingFile::name);
  return source == files.end() ? "" : source->text;
}

std::string_view markOf(const Run& run, Step step) {
  // In the order of EventKind.
  constexpr std::array marks{"@base", "@choice", "@call", "@hit", "@push", "@fuse", "@take"};
  const auto event = run.trace->eventAt(step);
  if (!event) return step == run.trace->lastStep() ? "@result" : "@start";
  if (event->kind == EventKind::Base && event->hasChoice()) return "@pair";
  return marks[static_cast<std::size_t>(event->kind)];
}

}  // namespace

CodeLine wrongOnPurpose(const Mistake& mistake, Language language) {
  const ScopedNotation notation(notationOf(language));
  return {format("{0} {1}", language == Language::Python ? "#" : "//",
                 format(tr("WRONG on purpose: {0}"), mistake.title))};
}

std::vector<CodeLine> listingFrom(std::span<const ListingFile> files, const Run& run,
                                  Language language, Step step) {
  const std::string_view opener = language == Language::Python ? "# @" : "// @";
  const std::string_view mark = markOf(run, step);
  const Mistake* mistake = run.options.mistake;
  const std::string replacement = format("@{0} ", mistake == nullptr ? "none" : mistake->name);
  std::vector<CodeLine> lines;
  if (mistake != nullptr) lines.push_back(wrongOnPurpose(*mistake, language));
  const bool isPseudocode = language == Language::Pseudo;
  const std::string_view file = sourceOf(files, run, language);
  const std::string source = isPseudocode ? withBounds(file) : std::string(file);
  for (std::string_view rest = source; !rest.empty();) {
    const std::string_view line = takeUntil(rest, '\n');

    const std::size_t comment = line.find(opener);
    const bool hasMarks = comment != std::string_view::npos;
    const std::string_view code = line.substr(0, line.substr(0, comment).find_last_not_of(' ') + 1);
    if (!hasMarks || !code.empty()) lines.push_back({std::string(code)});
    if (!hasMarks) continue;

    const std::string_view marks = line.substr(comment + opener.size() - 1);
    CodeLine& marked = lines.back();
    marked.isLit |= marks.find(mark) != std::string_view::npos;
    for (const std::string_view asked : {"@choice", "@pair"})
      marked.givesAnswer |= marks.find(asked) != std::string_view::npos;
    const bool isWrong = marks.starts_with(replacement);
    if (!isWrong && !(run.style.goesByRows && marks.starts_with("@rows"))) continue;
    marked.isWrong = isWrong;
    marked.text.replace(marked.text.find_first_not_of(' '), std::string::npos,
                        marks.substr(marks.find(' ') + 1));
    if (marks == "@rows") lines.pop_back();
  }
  if (isPseudocode) putInNotation(lines);
  return lines;
}

}  // namespace coinline
