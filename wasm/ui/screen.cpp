#include "ui/screen.h"

#include "lesson/control_ids.h"
#include "lesson/homework/homework_view.h"
#include "lesson/tour/tour.h"
#include "lesson/wording.h"
#include "pictures/table_geometry.h"
#include "ui/widgets.h"
#include "view/narration.h"

namespace coinline {
namespace {

float scaleFor(const Surface& surface, const Lesson& lesson) {
  const float width = static_cast<float>(surface.pixelWidth) / surface.pixelRatio;
  const float height = static_cast<float>(surface.pixelHeight) / surface.pixelRatio;
  // As large as leaves the picture beside the step.
  const float needed = lesson.isTouring() ? 620 : 510;
  if (lesson.preferences.presenting)
    return std::max(1.0F, std::floor(8 * std::min(width / 860, height / needed)) / 8);
  // No larger than leaves room for a column of code.
  return std::clamp(std::floor(8 * std::min(width / 1700, height / 800)) / 8, 1.0F, 3.0F);
}

void paintHomeworkTitle(Painter& painter, const Homework& homework, Rect title) {
  Point at = title.midLeft() + Point{4, 0};
  const bool isRoomy = title.width >= 400;
  if (isRoomy) {
    const TextStyle style{Face::SansBold, 21};
    painter.write(at, tr("Homework"), style);
    at.x += painter.fonts().widthOf(tr("Homework"), style) + 14;
  }
  const TextStyle style =
      isRoomy ? TextStyle{Face::Sans, 15, Ink::Muted} : TextStyle{Face::SansBold, 15};
  std::size_t characters = longestNameShown;
  while (characters > 1 && painter.fonts().widthOf(homeworkTitleOf(homework, characters), style) >
                               title.right() - at.x)
    --characters;
  painter.write(at, homeworkTitleOf(homework, characters), style);
}

void paintTitle(Painter& painter, const Lesson& lesson, Rect title) {
  if (title.width == 0) return;
  if (lesson.homework.isSet()) {
    paintHomeworkTitle(painter, lesson.homework, title);
    return;
  }
  Point at = title.midLeft() + Point{4, 0};
  const bool isSmall = lesson.isTouring() && title.width < 150;
  const TextStyle style{Face::SansBold, isSmall ? 16.0F : 21.0F};
  const std::string name = format(lesson.isTouring() ? tr("Tour") : tr("Coin Line"));
  if (title.width >= 90) {
    painter.write(at, name, style);
    at.x += painter.fonts().widthOf(name, style) + (isSmall ? 6 : 14);
  }
  if (lesson.isTouring())
    painter.write(at, format(isSmall ? "{0} / {1}" : tr("{0} of {1}"), lesson.tourStop, stopCount),
                  {Face::Sans, isSmall ? 13.0F : 15.0F, Ink::Muted});
}

/// The zoom buttons show once the picture is too fine to read, or has been zoomed in some other
/// way.
bool needsZoom(const Lesson& lesson, const PictureView& picture) {
  constexpr float mostShrunk = 3.2F;
  if (!lesson.trace().canStep()) return false;
  const Grid grid = picture.grid(lesson);
  const bool hasNumbers =
      lesson.trace().isSearch() || hasOwnMoves(lesson) || cellNumeralSize(grid, lesson.trace()) > 0;
  return !grid.camera().fits() || grid.closestZoom() > mostShrunk || !hasNumbers;
}

void paintPanels(Painter& painter, const Lesson& lesson, const TextFlows& texts,
                 const Layout& layout) {
  paintCard(painter, layout.bannerCard,
            texts.bannerTone == Tone::Good ? Ink::GoodTint : Ink::DangerTint,
            inkOf(texts.bannerTone));
  paintCard(painter, layout.tourCard, Ink::GoodTint, Ink::Good);
  if (layout.modes.width > 0)
    painter.paint(Box{.rect = layout.modes, .radius = 11, .fill = Ink::Cell});
  paintCard(painter, layout.editorCard);
  paintCard(painter, layout.stepCard);
  paintCard(painter, layout.tabsCard);
  painter.paint(texts.question, layout.question);
  painter.paint(texts.editor, layout.editor);
  painter.paint(texts.banner, layout.banner);
  painter.paint(texts.footer, layout.footer);
  painter.paint(texts.step, layout.step);
  painter.paint(texts.variables, layout.variables);
  if (layout.cost.width > 0) painter.paint(costFigure(lesson.run(), lesson.step, layout.cost));
}

}  // namespace

Screen::Screen(FontSources& sources) : fonts_(sources), tiles_(*sources.system) {}

void Screen::movePointer(std::optional<Point> point, bool isTouch) {
  pointer_.move(point ? std::optional(toScreen(*point)) : std::nullopt, isTouch);
}

void Screen::pressPointer(bool down) { pointer_.press(down); }

PointerInput Screen::beginFrame(const Lesson& lesson, const PictureView& picture,
                                const Surface& surface) {
  scale_ = scaleFor(surface, lesson);
  const float density = surface.pixelRatio * scale_;
  // The renderer multiplies these back and truncates, so they err a hair on the large side.
  drawing_.beginFrame({(static_cast<float>(surface.pixelWidth) + 0.01F) / density,
                       (static_cast<float>(surface.pixelHeight) + 0.01F) / density},
                      density);
  const PointerInput input = pointer_.read(picture.viewport());
  return lesson.trace().canStep() ? input : PointerInput{};
}

Frame Screen::endFrame(const Lesson& lesson, PictureView& picture, const Surface& surface) {
  Frame frame = compose(lesson, picture, surface);
  tiles_.dropUnused();
  if (pointer_.hasUnread()) frame.secondsToNext = 0;
  return frame;
}

Frame Screen::compose(const Lesson& lesson, PictureView& picture, const Surface& surface) {
  const ImVec2 size = ImGui::GetIO().DisplaySize;

  const ScopedWording wording(lesson);
  const ModeLayout& mode = lesson.view().layout;
  const LayoutContext context{
      size.x,
      size.y,
      surface.inShortWindow && scale_ == 1,
      lesson.parts(),
      lesson.preferences.presenting,
      lesson.trace().canStep() || mode.hasProgram ? mode : ModeLayout{},
      hasOwnMoves(lesson),
      lesson.isTouring(),
      size.x < leastWidthForCodeColumn ? 0 : static_cast<int>(listingOf(lesson).size())};

  Controls controls = controlsOf(lesson, picture.camera(lesson));
  const TextWidths widths = textWidthsFor(context);
  const TextFlows texts = layOutTexts(fonts_, lesson, widths);
  Contents contents = contentsOf(fonts_, lesson, controls, texts);
  contents.note = surface.noteHeight / scale_;
  stepHeights_.addTo(contents, fonts_, lesson, widths.step);
  Layout layout = arrange(context, contents);
  picture.setViewport(layout.of(ids::picture));
  // Only the picture's size can tell.
  contents.needsZoom = context.shows(Part::Table) && needsZoom(lesson, picture);
  if (contents.needsZoom) {
    layout = arrange(context, contents);
    picture.setViewport(layout.of(ids::picture));
  }
  layout.adopt(texts.editor, layout.editor);
  layout.adopt(texts.step, layout.step);
  if (context.shows(Part::Table)) picture.refine(lesson);

  // A replay moves nothing: it shows one move after another.
  const float phase =
      surface.reducesMotion && !lesson.playback.isReplaying ? 1 : motionPhase(lesson);
  Frame frame{.leastHeight = layout.leastHeight * scale_,
              .dockHeight = layout.dockHeight * scale_,
              .scale = scale_,
              .dark = lesson.preferences.theme == Theme::Auto || surface.forcesColours
                          ? surface.prefersDark
                          : lesson.preferences.theme == Theme::Dark,
              .isZoomed = !picture.camera(lesson).fits(),
              .secondsToNext = phase < 1 || !picture.isRefined() ? 0.0 : secondsToNextStep(lesson)};

  frame.palette =
      Palette(frame.dark, lesson.preferences.presenting || surface.forcesColours, surface.colours);
  Svg svg({0, 0, size.x, size.y}, frame.palette);
  Painter painter(drawing_.list(), fonts_, tiles_, frame.palette, pointer_.mouse(),
                  surface.asSvg ? &svg : nullptr);
  // A renderer clears to it instead, which is far quicker where WebGL runs in software.
  if (surface.asSvg) painter.paint(Box{.rect = {0, 0, size.x, size.y}, .fill = Ink::Page});
  paintTitle(painter, lesson, layout.title);
  paintPicture(painter, lesson, picture, layout, phase);
  paintPanels(painter, lesson, texts, layout);
  if (const auto game = sceneOf(lesson).game; game && layout.progress.width > 0)
    paintProgress(painter, *game, lesson.trace().count(), layout.progress);
  frame.controls = placeControls(std::move(controls), layout);
  paintControls(painter, lesson, frame.controls);
  for (PlacedControl& placed : frame.controls) {
    Rect& rect = placed.rect;
    rect = {rect.x * scale_, rect.y * scale_, rect.width * scale_, rect.height * scale_};
  }
  if (surface.asSvg) frame.svg = svg.text();
  return frame;
}

}  // namespace coinline
