#include "check/source.h"

#include <gtest/gtest.h>

#include "base/format.h"
#include "problems/syntax_highlighting.h"

namespace coinline {
namespace {

std::string languageOf(std::string_view text) {
  const Source source = readSource(text);
  if (source.isTypeScript) return "typescript";
  return std::string(source.language ? languageNames[static_cast<std::size_t>(*source.language)]
                                     : source.otherLanguage);
}

using Cases = std::initializer_list<std::pair<const char*, const char*>>;

void expectLanguages(Cases cases) {
  for (const auto& [language, text] : cases) EXPECT_EQ(languageOf(text), language) << text;
}

TEST(Source, TellsOurLanguages) {
  expectLanguages({
      {"python", "class Solution:\n  def f(self, a: List[int]) -> bool:\n    return True"},
      {"python", "n = int(input())\nprint(n // 2)"},
      {"javascript", "var f = function(nums) {\n  return true;\n};"},
      {"javascript", "const f = a => Math.max(a[0], a[a.length - 1])"},
      {"javascript", "class Solution {\n  f(a) {\n    let n = a.length;\n  }\n}"},
      {"typescript", "function f(nums: number[]): boolean {\n  return true;\n}"},
      {"typescript", "const f = (a: Coins) => a.length > 0;"},
      {"java", "class Solution {\n  public boolean f(int[] a) { return true; }\n}"},
      {"java", "static int f(int a[], int n) { return Math.max(a[0], a[n - 1]); }"},
      {"cpp", "class Solution {\npublic:\n  bool f(vector<int>& a) { return true; }\n};"},
      {"cpp", "bool f(int* nums, int numsSize) { return true; }"},
      {"cpp", "int f(int a[], int n) { return a[0]; }"},
      {"csharp", "public class Solution {\n  public bool F(int[] a) { return true; }\n}"},
      {"csharp", "public int F(int[] a) { var dp = new int[a.Length, a.Length]; }"},
  });
}

TEST(Source, NamesOtherLanguages) {
  expectLanguages({
      {"Go", "func f(nums []int) bool {\n\tn := len(nums)\n\treturn n > 0\n}"},
      {"Rust", "impl Solution {\n  pub fn f(a: Vec<i32>) -> bool { let n = a.len(); true }\n}"},
      {"Kotlin", "class Solution {\n  fun f(a: IntArray): Boolean { return true }\n}"},
      {"Swift", "class Solution {\n  func f(_ a: [Int]) -> Bool { let n = a.count }\n}"},
      {"Ruby", "def f(a)\n  a.size.even?\nend"},
      {"Scala", "object Solution {\n  def f(a: Array[Int]): Boolean = true\n}"},
      {"PHP", "function f($a) {\n  $n = count($a);\n  return $a[$n - 1];\n}"},
  });
}

TEST(Source, IgnoresCommentsAndStrings) {
  expectLanguages({
      {"python", "# using namespace std; vector<int> cout << x\ndef f(a):\n  return 1"},
      {"python", "'''\n#include <x>\nint main() { std::cout << 1; }\n'''\ndef f(a):\n  return 1"},
      {"javascript", "/*\ndef f(self, a):\n  for i in range(3):\n*/\nfunction f(a) {}"},
      {"javascript", "function f(a) { return `\nimport java.util;\nSystem.out` }"},
      {"cpp", "// it's def f(self):\nint main() { puts(\"console.log(a) === function f(\"); }"},
  });
}

TEST(Source, TellsUnfinishedProgramsFromProse) {
  expectLanguages({
      {"python", "def predict"},
      {"python", "def f(a)\n  for i in range(len(a)\n    x = 'oops"},
      {"javascript", "function f(a"},
      {"cpp", "#include <vec"},
      {"", ""},
      {"", "Please let me know why my function is wrong for this class of input."},
      {"", "=====\ndp = [[3, 9], [None, 9]]"},
  });
}

TEST(Source, UndoesCopyingAndKeepsEachLinesNumber) {
  const Cases cases{
      {"\uFEFFdef f(a):\r\n  return 1\r\n", "def f(a):\n  return 1\n"},
      {"def f(a):\r  return 1", "def f(a):\n  return 1"},
      {"Here's mine:\n```py\ndef f(a):\n  return 1\n```\nWhy?", "\n\ndef f(a):\n  return 1\n\n"},
      {"def f(a):\n  return 1\n```\n", "def f(a):\n  return 1\n\n"},
      {"def f(a):\n  return 1\n```\nWhy?", "def f(a):\n  return 1\n\n"},
      {"No vector<int>:\n```\ndef f(a):\n  return 1\n```", "\n\ndef f(a):\n  return 1\n"},
      {"# mine\n\tdef f(a):\n\n\t\treturn 1", "# mine\ndef f(a):\n\n\treturn 1"},
      {"def\u00A0f(a):\u200B\n\u00A0 return '\u00A0'", "def f(a):\n  return '\u00A0'"},
      {"1def f(a):\n2  return 1", "def f(a):\n  return 1"},
      {" 9 | def f(a):\n10 |\n11 |   return 1", "def f(a):\n\n  return 1"},
      {"9. def f(a):\n10.   return 1", "def f(a):\n  return 1"},
      {"9  def f(a):\n10   return 1", "def f(a):\n  return 1"},
      {"     9\tdef f(a):\n    10\t  return 1", "def f(a):\n  return 1"},
      {"1\n2\ndef f(a):\n  return 1", "\n\ndef f(a):\n  return 1"},
      {">>> def f(a):\n...   return 1\n...\n>>> f(2)\n1", "def f(a):\n  return 1\n\nf(2)\n"},
  };
  for (const auto& [pasted, clean] : cases) {
    EXPECT_EQ(readSource(pasted).text, clean);
    EXPECT_EQ(languageOf(pasted), "python") << pasted;
  }
}

TEST(Source, LeavesAProgramAsItIs) {
  for (const char* text : {"'''\n```\n1 2\n```\n'''\ndef f(a):\n  '''\n  >>> f(1)\n  1\n  '''\n",
                           "/*\n```\nx\n```\n*/\nlet a = [\n1,\n2\n];"})
    EXPECT_EQ(readSource(text).text, text);
}

/// With each token that is not plain between the first letter of its kind and a bracket.
std::string coloured(std::string_view source, std::optional<Language> language) {
  std::string text;
  for (const auto& line : tokensOfSource(source, language)) {
    for (const auto& [kind, part] : line) {
      const std::array forms{"{0}", "K<{0}>", "N<{0}>", "C<{0}>", "S<{0}>"};
      text += format(forms[static_cast<std::size_t>(kind)], part);
    }
    text += '\n';
  }
  text.pop_back();
  return text;
}

TEST(SourceColours, SpanLines) {
  EXPECT_EQ(coloured("@cache\ndef 和(): '''if\n\n#''' # é\n1 // 2", Language::Python),
            "K<@cache>\nK<def> 和(): S<'''if>\n\nS<#'''> C<# é>\nN<1> // N<2>");
  EXPECT_EQ(coloured("/* a\nb */ let s = `\\`\n`;", Language::JavaScript),
            "C</* a>\nC<b */> K<let> s = S<`\\`>\nS<`>;");
  EXPECT_EQ(coloured("#define M 1'000 // x", Language::Cpp), "K<#define> M N<1'000> C<// x>");
}

TEST(SourceColours, EndWhatIsNeverClosed) {
  EXPECT_EQ(coloured("'a\nif \"\\", Language::Python), "S<'a>\nK<if> S<\"\\>");
  EXPECT_EQ(coloured("a /*/\nif\n", std::nullopt), "a C</*/>\nC<if>\n");
}

}  // namespace
}  // namespace coinline
