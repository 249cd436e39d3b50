#include "slide_bindings.h"

#include <emscripten/bind.h>

#include "figure/writers.h"
#include "input/input_messages.h"
#include "lesson/wording.h"
#include "values.h"

namespace coinline {

using emscripten::val;

namespace {

val shapeValue(const NativeShape& shape, const Palette& palette) {
  constexpr std::array kinds{"box", "paragraph", "line", "arrow"};
  constexpr std::array alignments{"left", "center", "right"};
  const auto colour = [&](Ink ink) { return ink == Ink::None ? "" : hexadecimal(palette[ink]); };
  const Box& box = shape.box;
  return object({{"kind", kinds[static_cast<std::size_t>(shape.kind)]},
                 {"x", box.rect.x},
                 {"y", box.rect.y},
                 {"width", box.rect.width},
                 {"height", box.rect.height},
                 {"radius", box.radius},
                 {"fill", colour(box.fill)},
                 {"stroke", colour(box.stroke)},
                 {"thickness", box.thickness},
                 {"dashed", box.dashed},
                 {"opacity", box.opacity},
                 {"text", shape.text},
                 {"colour", colour(shape.style.ink)},
                 {"size", shape.style.size},
                 {"isMono", isMono(shape.style.face)},
                 {"isBold", isBold(shape.style.face)},
                 {"align", alignments[static_cast<std::size_t>(shape.align)]}});
}

}  // namespace

SlidesHandle::SlidesHandle(const Lesson& lesson, const std::string& formatName,
                           const std::string& steps)
    : slides_(Slides::of(lesson, formatName, steps)), locale_(&lesson.locale()) {}

val SlidesHandle::plan() {
  const ScopedLocale scopedLocale(*locale_);
  if (!slides_) return object({{"error", messageFor(slides_.diagnostic())}});
  return object(
      {{"name", slides_->fileName()},
       {"count", slides_->count()},
       {"language", locale_->code},
       {"width", slideFrame.width},
       {"height", slideFrame.height},
       {"background", hexadecimal(slides_->palette()[Ink::Card])},
       {"missingPack", format(tr("This needs the file {0} from Coin Line's dist folder, beside "
                                 "coin-line.js or this page."),
                              "packs/pptx.js")},
       {"failed", format(tr("The browser would not make this file. A Content Security Policy must "
                            "allow img-src data: for a GIF, and packs/pptx.js and worker-src blob: "
                            "for PowerPoint."))}});
}

val SlidesHandle::shapes(int index) {
  const Slide slide = slides_->slide(index);
  const Palette palette = slides_->palette();
  std::vector<val> all;
  for (const NativeShape& shape : nativeShapesOf(slide)) all.push_back(shapeValue(shape, palette));
  const NativeShape title{
      NativeShape::Kind::Box, {.rect = slideTitleRoom}, slide.title, slideTitleStyle, Align::Start};
  return object({{"title", shapeValue(title, palette)}, {"notes", slide.notes}, {"shapes", all}});
}

val SlidesHandle::frame(int index) {
  return object({{"svg", slides_->svg(index)}, {"milliseconds", slides_->millisecondsFor(index)}});
}

EMSCRIPTEN_BINDINGS(slides) {
  emscripten::class_<SlidesHandle>("Slides")
      .function("plan", &SlidesHandle::plan)
      .function("shapes", &SlidesHandle::shapes)
      .function("frame", &SlidesHandle::frame)
      .function("addOverlay", &SlidesHandle::addOverlay)
      .function("beamer", &SlidesHandle::beamer);
}

}  // namespace coinline
