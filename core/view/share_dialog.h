// The words of the Share dialog, by the names that web/share/ uses.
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
    {"show", tr("Show")},
    {"embed", tr("Embed")},
    {"slides", tr("Slides")},
    {"homework", tr("Homework")},

    {"notationIs", tr("Notation: {0}, counting from {1}")},
    {"cell", tr("How your course writes a cell")},
    {"indexFrom", tr("Count from")},
    {"notationHint", tr("Such as {0}. The page and all that you share follow it.")},

    {"showHint", tr("Whoever opens it sees this very step.")},
    {"embedHint", tr("Paste it into the HTML of a course page.")},
    {"withoutIframe", tr("Without an iframe")},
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
    {"tikz-picture", tr("TikZ to \\input")},

    {"slidesHint", tr("A slide for each step, with the picture fixed in place.")},
    {"steps", tr("Steps")},
    {"allSteps", tr("All, or such as 2-5")},
    {"pptx", tr("PowerPoint")},
    {"beamer", tr("Beamer")},
    {"gif", tr("GIF")},
    {"sameSteps", tr("The same steps")},
    {"progress", tr("Slide {0} of {1}")},
    {"cancel", tr("Cancel")},
    {"cancelled", tr("Cancelled.")},
    {"saved", tr("Saved as {0}.")},

    {"homeworkHint",
     tr("Each student gives a name, fills the table for an input of their own, and hands in a link "
        "that holds the answers. It is practice with a mark, not an exam.")},
    {"assignment", tr("Name of the assignment")},
    {"firstAssignment", tr("Homework 1")},
    {"items", tr("Items")},
    {"homeworkLink", tr("Link for the class")},
    {"localHomework", tr("This page is on your own computer, so a link to it works only there. "
                         "Give your class the file.")},
    {"homeworkFile", tr("Download the homework as one HTML file")},
    {"forCourseSystem", tr("For a course system")},
    {"asFile", tr("As a file")},
    {"htmlFile", tr("HTML")},
    {"scorm", tr("SCORM")},
    {"onPaper", tr("On paper")},
    {"student", tr("For one student")},
    {"anyStudent", tr("Empty: the input on this page")},
    {"showsRecurrence", tr("Show the recurrence")},
    {"worksheet", tr("Worksheet")},
    {"withoutKey", tr("Without the key")},
    {"key", tr("Key alone")},
    {"noPng", tr("The browser would not make the PNG. A Content Security Policy must allow img-src "
                 "data:. The SVG needs nothing.")},
});

}  // namespace coinline
