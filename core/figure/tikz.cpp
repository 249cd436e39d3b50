// A figure as a TikZ picture: in a LaTeX document of its own, or bare.
#include "figure/tikz.h"

#include "base/format.h"
#include "figure/tex_text.h"
#include "figure/writers.h"

namespace coinline {
namespace {

constexpr float pointsPerPixel = 0.75F;
/// pdfTeX keeps a whole picture in 5,000,000 words. A rounded box takes about 700 of them, a square
/// one 400 and a label 600, so the largest picture, a cached tree of 40 coins, needs square ones.
constexpr std::size_t mostRoundedBoxes = 1500;

std::string at(Point point) { return format("({0},{1})", decimal(point.x), decimal(point.y)); }
std::string length(float pixels) { return decimal(pixels * pointsPerPixel) + "pt"; }
std::string nameOf(Ink ink) {
  return ink == Ink::None ? "none" : format("ink{0}", static_cast<int>(ink));
}

std::string opacityOption(float opacity) {
  return opacity < 1 ? ",opacity=" + decimal(opacity) : "";
}

/// A disc stays round in any case.
std::string drawn(const Box& box, bool roundsCorners) {
  const float radius = cornerRadius(box.rect, box.radius);
  const bool isRounded = roundsCorners || radius > box.rect.height * 0.4F;
  return format("\\path[fill={0},draw={1},line width={2}{3}{4}{5}] {6} rectangle {7};\n",
                nameOf(box.fill), nameOf(box.stroke), length(box.thickness),
                isRounded ? ",rounded corners=" + length(radius) : "", opacityOption(box.opacity),
                box.dashed ? ",dashed" : "", at(box.rect.topLeft()),
                at({box.rect.right(), box.rect.bottom()}));
}

std::string drawn(const Arrow& arrow) {
  std::string text = format("\\draw[{0},line width={1}] {2} -- {3};\n", nameOf(arrow.ink),
                            length(arrow.thickness), at(arrow.from), at(shaftEnd(arrow)));
  if (arrow.head == 0) return text;
  const auto [tip, one, other] = headOf(arrow);
  return text + format("\\fill[{0}] {1} -- {2} -- {3} -- cycle;\n", nameOf(arrow.ink), at(tip),
                       at(one), at(other));
}

/// Someone else's document may have its fonts in only a few sizes, so there one size is scaled.
std::string drawn(const Label& label, bool scalesType) {
  constexpr std::array anchors{"base west", "base", "base east"};
  // TeX's fonts are narrow: their 10 points take the room of this many of the page's.
  constexpr float matchingPoints = 9;
  const auto [face, size, ink] = label.style;
  // Computer Modern has no bold typewriter face.
  const char* sans = isBold(face) ? R"(\sffamily\bfseries)" : R"(\sffamily)";
  return format(
             R"(\node[text={0},anchor={1}{2}{7},font=\fontsize{{3}}{{3}}{4}\selectfont] at {5} {{6}};)",
             nameOf(ink), anchors[static_cast<std::size_t>(label.align)],
             opacityOption(label.opacity), scalesType ? "10" : length(size),
             isMono(face) ? R"(\ttfamily)" : sans, at(baselineOf(label)), escapedForTex(label.text),
             scalesType ? ",scale=" + decimal(size * pointsPerPixel / matchingPoints) : "") +
         "\n";
}

std::vector<std::string> commandsOf(const Figure& figure, bool scalesType) {
  std::size_t boxes = 0;
  for (const Layer& layer : figure) boxes += layer.boxes.size();
  std::vector<std::string> commands;
  for (const Layer& layer : figure) {
    for (const Box& box : layer.boxes) commands.push_back(drawn(box, boxes <= mostRoundedBoxes));
    for (const Arrow& arrow : layer.arrows) commands.push_back(drawn(arrow));
    for (const Label& label : layer.labels) commands.push_back(drawn(label, scalesType));
  }
  return commands;
}

std::string joined(const std::vector<std::string>& commands) {
  std::string text;
  for (const std::string& command : commands) text += command;
  return text;
}

std::string pictureOf(std::string_view commands, const Palette& palette) {
  std::string text = format("\\begin{tikzpicture}[x={0},y=-{0},inner sep=0]\n", length(1));
  for (std::size_t index = 1; index < inkCount; ++index) {
    const auto ink = static_cast<Ink>(index);
    text += format("\\definecolor{{0}}{HTML}{{1}}\n", nameOf(ink), hexadecimal(palette[ink]));
  }
  return text.append(commands).append("\\end{tikzpicture}");
}

}  // namespace

std::vector<std::string> tikzCommandsOf(const Figure& figure) { return commandsOf(figure, true); }

std::string fittedTikz(std::string_view commands, Rect frame, const Palette& palette,
                       std::string_view mostHeight) {
  // A flatter picture is held by the line in any case, and the product could be too long for TeX.
  constexpr float flattest = 8;
  const std::string bounded =
      format("\\useasboundingbox {0} rectangle {1};\n{2}", at(frame.topLeft()),
             at({frame.right(), frame.bottom()}), commands);
  return format(R"({\pgfmathsetlengthmacro\coinLineWidth{min(\linewidth,{3}*{0},{1})}%
\noindent\resizebox{\coinLineWidth}{!}{%
{2}}}%
)",
                decimal(std::min(frame.width / frame.height, flattest)), length(frame.width),
                pictureOf(bounded, palette), mostHeight);
}

std::string tikzOf(const Figure& figure, const Palette& palette) {
  return format(R"(\RequirePackage{fix-cm}
\documentclass[tikz]{standalone}
\begin{document}
{0}
\end{document}
)",
                pictureOf(joined(commandsOf(figure, false)), palette));
}

std::string bareTikzOf(const Figure& figure, Rect frame, const Palette& palette) {
  return "% For \\input, in a document or a Beamer frame. It needs \\usepackage{tikz}.\n" +
         fittedTikz(joined(tikzCommandsOf(figure)), frame, palette, R"(0.8\textheight)");
}

}  // namespace coinline
