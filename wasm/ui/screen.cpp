#include "ui/screen.h"

#include <imgui_internal.h>

#include <cfloat>

#include "lesson/control_ids.h"
#include "ui/widgets.h"

namespace coinline {
namespace {

float scaleFor(const Surface& surface, bool presenting) {
  const float width = static_cast<float>(surface.pixelWidth) / surface.pixelRatio;
  const float height = static_cast<float>(surface.pixelHeight) / surface.pixelRatio;
  // As large as leaves the picture beside the step.
  if (presenting) return std::max(1.0F, std::floor(8 * std::min(width / 860, height / 510)) / 8);
  for (const float scale : {3.0F, 2.0F, 1.5F, 1.25F}) {
    if (width >= 1240 * scale && height >= 710 * scale) return scale;
  }
  return 1;
}

void paintControl(Painter& painter, const Lesson& lesson, const Control& control, Rect rect) {
  const Widget& widget = control.widget;
  if (const auto* toggle = std::get_if<Toggle>(&widget))
    (toggle->style == Toggle::Style::Tab ? paintTab : paintButton)(painter, control, rect);
  if (std::holds_alternative<Button>(widget)) paintButton(painter, control, rect);
  if (std::holds_alternative<Menu>(widget)) paintMenu(painter, control, rect);
  if (std::holds_alternative<Slider>(widget)) paintScrubber(painter, lesson, rect);
}

void paintTitles(Painter& painter, const Lesson& lesson, const Layout& layout) {
  if (layout.title.width > 0)
    painter.write(layout.title.midLeft() + Point{4, 0}, tr("Coin Line"), {Face::SansBold, 21});
  if (layout.counter.width > 0 && lesson.trace().canStep()) {
    const Step last = lesson.trace().lastStep();
    // A map's steps run to twelve digits.
    const std::string count = last < 100'000 ? format("{0} / {1}", lesson.step, last)
                                             : format("{0}%", 100 * lesson.step / last);
    painter.paint(Label{layout.counter.centre(), count, {Face::Mono, 13, Ink::Muted}});
  }
}

void paintPanels(Painter& painter, const Lesson& lesson, const TextFlows& texts,
                 const Layout& layout) {
  paintCard(painter, layout.bannerCard,
            texts.bannerTone == Tone::Good ? Ink::GoodTint : Ink::DangerTint,
            inkOf(texts.bannerTone));
  paintCard(painter, layout.editorCard);
  paintCard(painter, layout.stepCard);
  paintCard(painter, layout.tabsCard);
  painter.paint(texts.editor, layout.editor);
  painter.paint(texts.banner, layout.banner);
  painter.paint(texts.footer, layout.footer);
  painter.paint(texts.step, layout.step);
  painter.paint(texts.variables, layout.variables);
  if (layout.cost.width > 0) painter.paint(costFigure(lesson.run(), lesson.step, layout.cost));
}

}  // namespace

Screen::Context Screen::createContext() {
  Context context(ImGui::CreateContext(), ImGui::DestroyContext);
  ImGui::SetCurrentContext(context.get());
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  ImGui::GetStyle().WindowBorderSize = 0;
  ImGui::GetStyle().WindowPadding = {0, 0};
  return context;
}

Screen::Screen(FontFiles& files) : context_(createContext()), fonts_(files) {}

void Screen::makeCurrent() const { ImGui::SetCurrentContext(context_.get()); }

void Screen::movePointer(std::optional<Point> point, bool isTouch) {
  const Point at = point ? toScreen(*point) : Point{-FLT_MAX, -FLT_MAX};
  context_->IO.AddMouseSourceEvent(isTouch ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
  context_->IO.AddMousePosEvent(at.x, at.y);
}

void Screen::pressPointer(bool down) {
  context_->IO.AddMouseButtonEvent(ImGuiMouseButton_Left, down);
}

PointerInput Screen::beginFrame(const Lesson& lesson, const PictureView& picture,
                                const Surface& surface) {
  makeCurrent();
  scale_ = scaleFor(surface, lesson.preferences.presenting);
  const float density = surface.pixelRatio * scale_;
  ImGuiIO& io = ImGui::GetIO();
  // The renderer multiplies these back and truncates, so they err a hair on the large side.
  io.DisplaySize = {(static_cast<float>(surface.pixelWidth) + 0.01F) / density,
                    (static_cast<float>(surface.pixelHeight) + 0.01F) / density};
  io.DisplayFramebufferScale = {density, density};

  ImGui::NewFrame();
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize({io.DisplaySize.x + 1, io.DisplaySize.y + 1});
  ImGui::Begin("screen", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoNav);
  return lesson.trace().canStep() ? pointer_.read(picture.viewport()) : PointerInput{};
}

Frame Screen::endFrame(const Lesson& lesson, PictureView& picture, const Surface& surface) {
  Frame frame = compose(lesson, picture, surface);
  ImGui::End();
  ImGui::Render();

  // ImGui spreads one tap over several frames.
  if (!context_->InputEventsQueue.empty()) frame.secondsToNext = 0;
  return frame;
}

Frame Screen::compose(const Lesson& lesson, PictureView& picture, const Surface& surface) {
  const ImVec2 size = ImGui::GetIO().DisplaySize;

  const ScopedLocale scopedLocale(lesson.locale());
  const LayoutContext context{size.x,
                              size.y,
                              surface.inShortWindow && scale_ == 1,
                              lesson.preferences.parts,
                              lesson.preferences.presenting,
                              lesson.trace().canStep() ? lesson.view().layout : ModeLayout{},
                              hasOwnMoves(lesson)};

  Controls controls = controlsOf(lesson, picture.camera(lesson));
  const TextWidths widths = textWidthsFor(context);
  const TextFlows texts = layOutTexts(fonts_, lesson, widths);
  Contents contents = contentsOf(fonts_, lesson, controls, texts);
  contents.note = surface.noteHeight / scale_;
  stepHeights_.addTo(contents, fonts_, lesson, widths.step);
  Layout layout = arrange(context, contents);
  layout.adopt(texts.editor, layout.editor);
  layout.adopt(texts.step, layout.step);
  picture.setViewport(layout.of(ids::picture));
  if (context.shows(Part::Table)) picture.refine(lesson);

  const float phase = surface.reducesMotion ? 1 : motionPhase(lesson);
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
  Painter painter(fonts_, frame.palette, surface.asSvg ? &svg : nullptr);
  painter.paint(Box{.rect = {0, 0, size.x, size.y}, .fill = Ink::Page});
  paintTitles(painter, lesson, layout);
  paintPicture(painter, lesson, picture, layout, phase);
  paintPanels(painter, lesson, texts, layout);
  for (Control& control : controls) {
    const Rect rect = layout.of(control.id);
    if (rect.width == 0) continue;
    if (auto* tab = std::get_if<Toggle>(&control.widget);
        tab != nullptr && control.id.name == ids::panelTab.name)
      tab->isOn = tab->value == static_cast<int>(layout.openPanel);
    paintControl(painter, lesson, control, rect);
    frame.controls.push_back(
        {std::move(control),
         {rect.x * scale_, rect.y * scale_, rect.width * scale_, rect.height * scale_}});
  }
  if (surface.asSvg) frame.svg = svg.text();
  return frame;
}

}  // namespace coinline
