// The words of the Share dialog, by the names that web/share/share-dialog.ts uses.
#pragma once

#include <array>

#include "base/phrase.h"

namespace coinline {

struct NamedPhrase {
  const char* name;
  Phrase phrase;
};

inline constexpr auto dialogPhrases = std::to_array<NamedPhrase>({
    {"title", tr("Share this lesson")},
    {"close", tr("Close")},

    {"link", tr("Link")},
    {"iframe", tr("Iframe snippet")},
    {"element", tr("Element snippet")},
    {"copyLink", tr("Copy link")},
    {"copyIframe", tr("Copy iframe snippet")},
    {"copyElement", tr("Copy element snippet")},
    {"copied", tr("Copied.")},
    {"notCopied",
     tr("The browser refused the clipboard. The text is selected: copy it from there.")},
    {"localOnly", tr("This page is on your own computer, so its link and snippets work only there. "
                     "To share the lesson, download it as one file.")},
    {"tooLong", tr("This row is too long for a link. Download the lesson as one file instead.")},
    {"programTooLong", tr("The program is too long for a link, so the link and the snippets leave "
                          "it out. The one file keeps it.")},
    {"framed", tr("If nothing downloads, the page around this one forbids it. Open the link in its "
                  "own tab.")},
    {"needsScript", tr("The element snippet needs coin-line.js, from Coin Line's dist folder, at "
                       "the address that it names.")},
    {"needsPage", tr("The link and the iframe snippet need coin-line.html, from Coin Line's dist "
                     "folder, beside coin-line.js.")},
    {"html", tr("Download this lesson as one HTML file")},
    {"thisStep", tr("This step")},
    {"wholeTable", tr("The whole table")},
    {"svg", tr("SVG")},
    {"png", tr("PNG")},
    {"tikz", tr("TikZ")},
    {"csv", tr("CSV")},
    {"md", tr("Markdown")},
    {"worksheet", tr("Worksheet")},
    {"noPng", tr("The browser would not make the PNG. A Content Security Policy must allow img-src "
                 "data:. The SVG needs nothing.")},
});

}  // namespace coinline
