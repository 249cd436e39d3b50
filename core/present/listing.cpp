#include "listing.h"

#include <algorithm>
#include <array>

#include "mistake_words.h"
#include "mistakes.h"
#include "say.h"

namespace coinline {
namespace {

struct Source {
  std::string_view name;  ///< As "python/gap-rows".
  std::string_view text;
};

constexpr auto sources = std::to_array<Source>({
#include "listings.inc"
});

std::string_view sourceOf(const Trace& trace, Language language) {
  const std::string name = say("{0}/{1}{2}", languageNames[static_cast<std::size_t>(language)],
                               trace.method().name, trace.goesByRows() ? "-rows" : "");
  const auto source = std::ranges::find(sources, name, &Source::name);
  return source == sources.end() ? "" : source->text;
}

std::string_view markOf(const Trace& trace, Step step) {
  const auto event = trace.eventAt(step);
  if (!event) return step == trace.lastStep() ? "@result" : "@start";
  switch (event->deed) {
    case Deed::Base: return event->candidates ? "@pair" : "@base";
    case Deed::Choice: return "@choice";
    case Deed::Call: return "@call";
    case Deed::Hit: return "@hit";
    case Deed::Push: return "@push";
    case Deed::Fuse: return "@fuse";
    case Deed::Take: return "@take";
  }
  return {};
}

}  // namespace

std::vector<CodeLine> listingOf(const Trace& trace, Language language, Step step) {
  const std::string_view opener = language == Language::Python ? "# @" : "// @";
  const std::string_view mark = markOf(trace, step);
  const std::string replacement =
      say("@{0} ", mistakeNames[static_cast<std::size_t>(trace.mistake())]);
  std::vector<CodeLine> lines;
  // Copied code leaves the page's red marks behind.
  if (trace.mistake() != Mistake::None) {
    const Phrase name = words::mistakes[static_cast<std::size_t>(trace.mistake())].name;
    lines.push_back(
        {say("{0}{1}", opener.substr(0, opener.size() - 1), say(words::wrongOnPurpose, name))});
  }
  for (std::string_view rest = sourceOf(trace, language); !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(rest.size(), line.size() + 1));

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
    if (marks.starts_with(replacement)) {
      marked.text.replace(marked.text.find_first_not_of(' '), std::string::npos,
                          marks.substr(replacement.size()));
      marked.isWrong = true;
    }
  }
  return lines;
}

}  // namespace coinline
