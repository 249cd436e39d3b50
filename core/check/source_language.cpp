#include "check/source_language.h"

#include "base/characters.h"
#include "problems/syntax_highlighting.h"

namespace coinline {
namespace {

/// Patterns stand between bars, and match what `condensed` gives. A ~ is any word.
struct Patterns {
  std::optional<Language> language;
  const char* otherLanguage;
  const char* strong;  ///< One is enough.
  const char* weak;    ///< Other languages have these too, or prose does.
};

constexpr int strongScore = 3;
constexpr int leastScore = 2;

/// The earlier wins a tie.
constexpr auto patternsOfLanguages = std::to_array<Patterns>({
    {Language::Python, "",
     "\ndef ~|\nclass ~:\n|\nclass ~(object)|(self,|(self)|in range(|\nelif|\nelse:|\nfrom ~ "
     "import|"
     "__name__|input()|\nimport sys|=lambda|@cache|@lru_cache|is None|List[int]|sys.stdin",
     "):\n|\nprint(|len(|self.|\nimport ~\n|\nfor ~ in|]for|\nwhile|\npass\n"},
    {Language::Cpp, "",
     "#include|#define|using namespace|std::|vector<|public:|private:|cout<<|cin>>|long long|"
     "int main(|scanf(|memset(|sizeof|INT_MAX|INT_MIN|int*~,|int*~)|(string&",
     "(string ~|\nint ~(|\nbool ~(|\nvoid ~(|\nlong ~(|int ~[|(int "
     "~|\n};|=max(|=min(|.size()|auto|printf("},
    {Language::Java, "",
     "import java|System.out|System.in|boolean ~(|main(String|Integer.|<Integer|Arrays.|"
     "new int[~][|(String ~)|Scanner ~|static final|@Override|\npackage ~;|"
     "[]~=new int[~.length",
     "public class|public int|public static|private int|static int|int[]|int[][]|long[]|(int ~|"
     "Math.max|Math.min|.length;|int ~=|\nint ~(|new int["},
    {Language::CSharp, "",
     "using System|Console.Write|Console.WriteLine|Console.ReadLine|Math.Max|Math.Min|.Length|[,]|"
     "void Main|int Main|public bool|private bool|int.MaxValue|int.MinValue|int.Parse|foreach(|"
     "IList<|List<int>|new int[~,|Dictionary<",
     "public class|public int|public static|private int|static int|int[]|int[][]|long[]|(int ~|"
     "int ~=|\nint ~(|(string ~|\nnamespace|var ~=|static bool"},
    {Language::JavaScript, "",
     "function ~(|\nfunction ~\n|=function|console.log|]===|)===|!==|new Array(|Array.from|(let ~|"
     "module.exports|require(\"|export default|export function|export const|const ~=(|new Map(|"
     ":number|).fill(",
     "const ~=|let ~=|var ~=|)=>|Math.max|Math.min|.length|\nconst|\nlet|const[|(var ~"},
    {{},
     "Go",
     "\npackage main\n|\nfunc ~(~[]|fmt.|:=make(|make([]|for ~:=|[]int)|)int{|)bool{",
     "\nfunc|:=|:=len(|[][]int"},
    {{}, "Rust", "fn ~(|let mut|impl ~{|Vec<|vec!|println!|use std|&mut|usize", "i32|i64|.len()"},
    {{}, "Kotlin", "fun ~(|IntArray|):Int{|):Boolean{|downTo|maxOf(", "val ~=|until|.size"},
    {{},
     "Swift",
     "func ~(_|[Int]|->Bool{|->Int{|import Foundation|(repeating:",
     "\nfunc|..<|.count"},
    {{},
     "Scala",
     "\nobject ~{|\nobject ~ extends|Array[Int]|):Int=|):Boolean=|.ofDim",
     "\ndef|val ~=|<-|until"},
    {{},
     "Ruby",
     "\nend\n|\nputs|Array.new|.each|.times|\nelsif|].max|.downto|.upto",
     "\ndef|nil|\nend"},
    {{}, "PHP", "<?php|array_fill(|$this->|count($|for($|echo\"|echo $", "function|($|\n$|[$"},
    {{},
     "Dart",
     "import\"dart|List.filled|List.generate|List<int>.",
     "List<int>|\nbool ~(|final ~="},
    {{}, "Elixir", "defmodule|\ndefp|@spec|Enum.|)do\n", "\nend\n|\ndef"},
    {{}, "Haskell", "::[Int]|::Int->|::IO|import Data.|\nmain=do", "\nwhere|<-"},
    {{}, "Lua", "local ~=|local function|ipairs(|then\n", "\nend\n|do\n"},
    {{}, "Racket", "(define|#lang", "(let|(cond"},
});

constexpr std::string_view typeScriptPatterns =
    ":number|:boolean|:string|:void|:any|:bigint|<number|<string|:Array<|:readonly|as number|"
    "(~:|):~{|const ~:|let ~:|import type|"
    "as const|\ninterface ~|\ntype ~=|\nenum ~|\nprivate ~|\npublic ~";

/// The code between two line breaks, without comments, with one quote for each string, and with a
/// space only between two words.
std::string condensed(std::string_view code) {
  std::string kept = "\n";
  while (!code.empty()) {
    const auto [kind, text] = firstCodeToken(code, std::nullopt);
    code.remove_prefix(text.size());
    if (kind == CodeKind::Comment || text == " " || text == "\t") continue;
    if (isInIdentifier(kept.back()) && isInIdentifier(text.front())) kept += ' ';
    kept += kind == CodeKind::String ? "\"" : text;
  }
  return kept + '\n';
}

/// Whether the code starts with the pattern, and does not go on with its last word.
bool startsWithPattern(std::string_view code, std::string_view pattern) {
  std::size_t at = 0;
  for (const char wanted : pattern) {
    if (at == code.size() || (wanted == '~' ? !isInIdentifier(code[at]) : code[at] != wanted))
      return false;
    ++at;
    while (wanted == '~' && isInIdentifier(code[at])) ++at;
  }
  return pattern.back() == '$' || !isInIdentifier(code[at - 1]) || !isInIdentifier(code[at]);
}

/// The code must start and end with a line break.
bool hasPattern(std::string_view code, std::string_view pattern) {
  const std::string_view start = pattern.substr(0, pattern.find('~'));
  for (auto at = code.find(start); at != std::string_view::npos; at = code.find(start, at + 1)) {
    const bool isInWord = isInIdentifier(code[at]) && isInIdentifier(code[at - 1]);
    if (!isInWord && startsWithPattern(code.substr(at), pattern)) return true;
  }
  return false;
}

/// Each counts once, so that a repeated name cannot outweigh the rest.
int countPatterns(std::string_view code, std::string_view patterns) {
  int count = 0;
  while (!patterns.empty()) count += hasPattern(code, takeUntil(patterns, '|')) ? 1 : 0;
  return count;
}

}  // namespace

DetectedLanguage detectLanguage(std::string_view code) {
  const std::string text = condensed(code);
  DetectedLanguage best;
  int bestScore = leastScore - 1;
  for (const auto& [language, otherLanguage, strong, weak] : patternsOfLanguages) {
    const int score = strongScore * countPatterns(text, strong) + countPatterns(text, weak);
    if (score <= bestScore) continue;
    bestScore = score;
    best = {.language = language, .otherLanguage = otherLanguage};
  }
  best.isTypeScript =
      best.language == Language::JavaScript && countPatterns(text, typeScriptPatterns) > 0;
  return best;
}

}  // namespace coinline
