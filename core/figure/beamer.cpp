#include "figure/beamer.h"

#include "base/format.h"
#include "figure/tex_text.h"
#include "figure/tikz.h"
#include "figure/writers.h"

namespace coinline {
namespace {

constexpr std::string_view document =
    R"(% Compile this file by itself, or \input it between the frames of a deck that has \usepackage{tikz}.
\ifdefined\frametitle
\def\coinLineHeight{0.8\textheight}
\def\coinLineEnd{}
\else
\documentclass[aspectratio=169]{beamer}
\usepackage[T1]{fontenc}
\usepackage{lmodern}
\usepackage{tikz}
\setbeamertemplate{navigation symbols}{}
\setbeamersize{text margin left=4mm,text margin right=4mm}
\definecolor{paper}{HTML}{{0}}
\definecolor{ink}{HTML}{{1}}
\setbeamercolor{normal text}{bg=paper,fg=ink}
\setbeamercolor{frametitle}{fg=ink}
\setbeamerfont{frametitle}{size=\large,series=\bfseries}
\def\coinLineHeight{0.86\textheight}
\def\coinLineEnd{\end{document}}
\begin{document}
\fi
% Beamer copies a frame's text many times, so a long picture in it would run TeX out of memory.
\def\coinLinePicture{%
{5}}
\def\coinLineNotes{%
{4}}
\begin{frame}
\frametitle{%
{2}}
\centering
{3}\coinLineNotes
\end{frame}
\coinLineEnd
)";

constexpr std::string_view unicodeAdvice =
    R"(% pdfLaTeX lacks some of these letters. Use XeLaTeX or LuaLaTeX, and a font that has them:
% \usepackage{fontspec}\setsansfont{NAME}\setmonofont{NAME} before \begin{document}.
)";

}  // namespace

void BeamerFrame::add(const Slide& slide) {
  ++count_;
  titles_.push_back(escapedForTex(slide.title));
  notes_ += format("\\note<{0}>{{1}}%\n", count_, escapedForTex(slide.notes));
  auto next = commands_.begin();
  for (std::string& text : tikzCommandsOf(bodyOf(slide))) {
    auto found = std::find_if(next, commands_.end(), [&](const Command& command) {
      return command.last == count_ - 1 && command.text == text;
    });
    if (found == commands_.end()) found = commands_.insert(next, {std::move(text), count_, count_});
    found->last = count_;
    next = found + 1;
  }
}

/// A handout shows the last overlay alone.
std::string BeamerFrame::overlays(int first, int last) const {
  return format(last == count_ ? "{0}-{1}" : "{0}-{1}|handout:0", first, last);
}

std::string BeamerFrame::text(const Palette& palette) const {
  std::string titles;
  for (int overlay = 1; overlay <= count_; ++overlay)
    titles +=
        format("\\only<{0}>{\\strut {1}}%\n", overlays(overlay, overlay), titles_[overlay - 1]);
  std::string picture;
  for (auto next = commands_.begin(); next != commands_.end();) {
    const Command& head = *next;
    std::string group;
    for (; next != commands_.end() && next->first == head.first && next->last == head.last; ++next)
      group += next->text;
    const bool isConstant = head.first == 1 && head.last == count_;
    picture +=
        format(isConstant ? "{1}" : "\\only<{0}>{\n{1}}\n", overlays(head.first, head.last), group);
  }
  const std::string source = format(
      document, hexadecimal(palette[Ink::Card]), hexadecimal(palette[Ink::Text]), titles,
      fittedTikz("\\coinLinePicture\n", slideBody, palette, R"(\coinLineHeight)"), notes_, picture);
  return format("{0}{1}", needsUnicodeEngine(source) ? unicodeAdvice : "", source);
}

}  // namespace coinline
