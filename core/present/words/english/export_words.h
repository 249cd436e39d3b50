// The words of sharing, presenting and exporting.
#pragma once

#include <algorithm>

#include "words.h"

namespace coinline::words {

inline constexpr Phrase open = "Open";
inline constexpr Phrase share = "Share";
inline constexpr Phrase present = "Present";
inline constexpr Phrase leavePresenting = "Exit";

inline constexpr Phrase languageTag = "en";
inline constexpr Phrase coinRow = "coin";
inline constexpr Phrase worksheetTitle = "Coins in a line: {0}";
inline constexpr Phrase nameLine = "Name: ______________________________";
inline constexpr Phrase worksheetQuestion =
    "Fill in the table. Then say who wins, by what score, and with which first move.";
inline constexpr Phrase answerKey = "Answer key";
inline constexpr Phrase tooManyToExport =
    "The {0} export of this method takes at most {1} coins, and this row has {2}. Use fewer coins "
    "or another format: svg, csv and md take the most, and html takes any row.";

struct NamedPhrase {
  const char* name;
  Phrase phrase;
};

/// The Share dialog, by the names that web/share/share-dialog.ts uses.
inline constexpr auto dialog = std::to_array<NamedPhrase>({
    {"title", "Share this lesson"},
    {"close", "Close"},
    {"open", "Open a file"},
    {"present", present},
    {"tongue", otherTongue},
    {"link", "Link"},
    {"iframe", "Iframe snippet"},
    {"element", "Element snippet"},
    {"copyLink", "Copy link"},
    {"copyIframe", "Copy iframe snippet"},
    {"copyElement", "Copy element snippet"},
    {"copied", "Copied."},
    {"notCopied", "The browser refused the clipboard. The text is selected: copy it from there."},
    {"localOnly",
     "This page is on your own computer, so its link and snippets work only there. To share the "
     "lesson, download it as one file."},
    {"tooLong", "This row is too long for a link. Download the lesson as one file instead."},
    {"framed",
     "If nothing downloads, the page around this one forbids it. Open the link in its own tab."},
    {"needsScript",
     "The element snippet needs coin-line.js, from Coin Line's dist folder, at the address that it "
     "names."},
    {"needsPage",
     "The link and the iframe snippet need coin-line.html, from Coin Line's dist folder, beside "
     "coin-line.js."},
    {"html", "Download this lesson as one HTML file"},
    {"thisStep", "This step"},
    {"wholeTable", "The whole table"},
    {"svg", "SVG"},
    {"png", "PNG"},
    {"tikz", "TikZ"},
    {"csv", "CSV"},
    {"md", "Markdown"},
    {"worksheet", "Worksheet"},
    {"noPng",
     "The browser would not make the PNG. A Content Security Policy must allow img-src data:. The "
     "SVG needs nothing."},
});

/// An unknown name does not compile.
consteval Phrase inDialog(std::string_view name) {
  return std::ranges::find(dialog, name, &NamedPhrase::name)->phrase;
}

}  // namespace coinline::words
