#include "recurrence/value_parser.h"

#include "base/characters.h"

namespace coinline {
namespace {

using Kind = Lexeme::Kind;

/// Loosest first.
constexpr auto signsByLevel =
    std::to_array<std::string_view>({"||", "&&", "== != < <= > >= in is not", "+ -", "*"});
constexpr std::size_t comparisons = 2;

std::string_view closerOf(std::string_view opener) {
  if (opener == "(") return ")";
  return opener == "[" ? "]" : "}";
}

/// 1 or -1 if it is written as that, or else 0.
Value unitOf(const Syntax& step) {
  const bool isNegative = step.form == Form::Negation;
  const Syntax& size = isNegative ? step.parts[0] : step;
  if (size.form != Form::Number || size.number != 1) return 0;
  return isNegative ? -1 : 1;
}

}  // namespace

const Lexeme& ValueParser::peek(std::size_t ahead) const {
  return flaw_ || at_ + ahead >= lexemes_.size() ? lexemes_.back() : lexemes_[at_ + ahead];
}

const Lexeme& ValueParser::advance() {
  const Lexeme& next = peek();
  if (next.kind != Kind::End) ++at_;
  return next;
}

bool ValueParser::sees(std::string_view symbols, std::size_t ahead) const {
  return peek(ahead).kind == Kind::Symbol && isOneOf(peek(ahead).text, symbols);
}

bool ValueParser::take(std::string_view symbols) {
  if (!sees(symbols)) return false;
  ++at_;
  return true;
}

void ValueParser::expect(std::string_view symbol) {
  if (take(symbol)) return;
  if (peek().kind == Kind::Invalid) fail(peek().error, peek().source);
  fail(ExpressionError::NeedsSymbol, lexemes_[at_ - 1].source, symbol);
}

SourceSpan ValueParser::since(const Lexeme& first) const {
  const std::size_t end = lexemes_[std::max<std::size_t>(at_, 1) - 1].source.end;
  return {first.source.start, std::max(end, first.source.start)};
}

void ValueParser::fail(ExpressionError error, SourceSpan part, std::string_view wanted) {
  if (!flaw_) flaw_ = Flaw{error, part, wanted};
}

/// What is wrong with the lexeme itself says more than what was expected in its place.
void ValueParser::refuseNext(ExpressionError error) {
  if (peek().kind == Kind::Invalid) error = peek().error;
  if (sees("= += -= *= : ++ -- return else elif")) error = ExpressionError::StrayCharacter;
  if (sees("while")) error = ExpressionError::LoopRange;
  if (sees("break continue")) error = ExpressionError::Jump;
  fail(error, peek().source);
}

void ValueParser::descend() {
  if (++depth_ > deepestNesting) fail(ExpressionError::TooDeep, since(lexemes_[at_ - 1]));
}

const Lexeme& ValueParser::open() {
  const Lexeme& opener = advance();
  ++brackets_;
  descend();
  return opener;
}

void ValueParser::close(const Lexeme& opener) {
  --brackets_;
  --depth_;
  if (take(closerOf(opener.text))) return;
  if (peek().kind == Kind::End || sees("; = ) ] }")) fail(ExpressionError::Unclosed, opener.source);
  refuseNext(ExpressionError::NeedsOperator);
}

Syntax ValueParser::value() {
  const Lexeme& first = peek();
  if (take("if")) return leadingIf(first);
  Syntax head = condition();
  const bool isPython = sees("if") && (brackets_ > 0 || !peek().startsLine);
  if (!isPython && !sees("?")) return head;
  advance();
  descend();
  Syntax middle = isPython ? condition() : value();
  expect(isPython ? "else" : ":");
  Syntax otherwise = value();
  --depth_;
  if (isPython) std::swap(head, middle);
  return node(Form::Conditional, first, std::move(head), std::move(middle), std::move(otherwise));
}

/// "if (c) x else y", as a value.
Syntax ValueParser::leadingIf(const Lexeme& first) {
  descend();
  Syntax test = condition();
  Syntax then = value();
  expect("else");
  Syntax otherwise = value();
  --depth_;
  return node(Form::Conditional, first, std::move(test), std::move(then), std::move(otherwise));
}

Syntax ValueParser::chain(std::size_t level) {
  const Lexeme& first = peek();
  Syntax whole{Form::Chain};
  for (std::string sign; whole.parts.empty() || !sign.empty();) {
    whole.parts.push_back(level + 1 < signsByLevel.size() ? negated(level + 1) : signedValue());
    whole.parts.back().sign = sign;
    whole.parts.back().reach = since(first).end;
    const bool goesOn = sees(signsByLevel[level]) && (!sees("not") || sees("in", 1));
    sign = goesOn ? advance().text : "";
    if (isOneOf(sign, "is not")) take("not in");
  }
  whole.source = since(first);
  return std::move(whole.parts.size() == 1 ? whole.parts[0] : whole);
}

/// Python's "not" is looser than a comparison, where C's "!" is as tight as a sign.
Syntax ValueParser::negated(std::size_t level) {
  const Lexeme& first = peek();
  if (level != comparisons || !take("not")) return chain(level);
  descend();
  Syntax operand = negated(level);
  --depth_;
  return node(Form::Not, first, std::move(operand));
}

bool ValueParser::isType(const Lexeme& lexeme) {
  return isOneOf(lexeme.text, "int long ll LL short signed double int64_t auto const let var");
}

bool ValueParser::isUpdate(const Lexeme& lexeme) {
  return isOneOf(lexeme.text, "chmax chmin ckmax ckmin");
}

void ValueParser::skipCast() {
  std::size_t closer = 1;
  while (isType(peek(closer))) ++closer;
  const bool startsValue = peek(closer + 1).kind != Kind::Symbol || sees("(", closer + 1);
  if (sees("(") && closer > 1 && sees(")", closer) && startsValue && !peek(closer + 1).startsLine)
    at_ += closer + 1;
}

Syntax ValueParser::signedValue() {
  const Lexeme& first = peek();
  bool negates = false;
  while (sees("+ -")) negates = negates != (advance().text == "-");
  skipCast();
  Syntax operand = primary();
  if (negates) return node(Form::Negation, first, std::move(operand));
  return operand;
}

Syntax ValueParser::primary() {
  const Lexeme& first = peek();
  if (first.kind == Kind::Name) return named();
  if (first.kind == Kind::Number || first.kind == Kind::Character) {
    return {.form = first.kind == Kind::Number ? Form::Number : Form::Character,
            .source = advance().source,
            .number = first.number};
  }
  if (take("!")) {
    descend();
    Syntax operand = signedValue();
    --depth_;
    return node(Form::Not, first, std::move(operand));
  }
  if (!sees("( [ {") || sees(") ] }", 1)) {
    take("( [ {");
    refuseNext(ExpressionError::NeedsValue);
    return {};
  }
  Syntax list = bracketed();
  return std::move(first.text == "(" && list.parts.size() == 1 ? list.parts[0] : list);
}

Syntax ValueParser::named() {
  const Lexeme& name = advance();
  if (isUpdate(name) && sees("(")) fail(ExpressionError::Macro, name.source);
  if (name.text.ends_with(".slice") || name.text.ends_with(".reduce"))
    fail(ExpressionError::MethodCall, name.source);
  Syntax whole{Form::Name};
  if (sees("(") || (sees("{") && isOneOf(lowerCase(name.text), "max min"))) {
    whole = bracketed();
    whole.form = Form::Call;
  }
  while (whole.form != Form::Call && sees("[")) {
    whole.form = Form::Subscript;
    if (sees("]", 1)) fail(ExpressionError::NeedsValue, peek(1).source);
    for (Syntax& index : bracketed().parts) whole.parts.push_back(std::move(index));
  }
  whole.source = since(name);
  whole.name = name.text;
  whole.nameSource = name.source;
  return whole;
}

Syntax ValueParser::bracketed() {
  const Lexeme& opener = open();
  Syntax list{Form::List};
  for (bool goesOn = !sees(") ] }"); goesOn; goesOn = take(",")) list.parts.push_back(item());
  close(opener);
  list.source = since(opener);
  return list;
}

Syntax ValueParser::item() {
  const Lexeme& first = peek();
  if (first.text == "default" && sees("=", 1)) fail(ExpressionError::DefaultArgument, first.source);
  Syntax head = sees(":") ? Syntax{} : value();
  if (sees("for")) return generator(std::move(head), first);
  if (take("..")) {
    Syntax bothIncluded = node(Form::Slice, first, std::move(head), value());
    bothIncluded.number = 1;
    return bothIncluded;
  }
  if (!take(":")) return head;
  Syntax past = sees("]") ? Syntax{} : value();
  return node(Form::Slice, first, std::move(head), std::move(past));
}

/// A later "for" runs inside an earlier one.
Syntax ValueParser::generator(Syntax element, const Lexeme& first) {
  if (!take("for")) return element;
  descend();
  Syntax loop = loopHead(Form::Generator);
  Syntax filter = take("if") ? condition() : Syntax{};
  loop.parts.push_back(generator(std::move(element), first));
  if (filter.form != Form::Missing) loop.parts.push_back(std::move(filter));
  --depth_;
  loop.source = since(first);
  return loop;
}

Syntax ValueParser::rangeOf(Syntax from, Value fromOffset, Syntax past, Value pastOffset) {
  Syntax range{Form::Range, from.source};
  range.parts.push_back({.form = Form::Bound, .source = from.source, .number = fromOffset});
  range.parts.push_back({.form = Form::Bound, .source = past.source, .number = pastOffset});
  range.parts[0].parts.push_back(std::move(from));
  range.parts[1].parts.push_back(std::move(past));
  return range;
}

Syntax ValueParser::loopHead(Form form) {
  if (peek().kind != Kind::Name) refuseNext(ExpressionError::NeedsValue);
  const Lexeme& variable = advance();
  if (sees(",")) fail(ExpressionError::LoopRange, variable.source);
  expect("in");
  Syntax over = condition();
  Syntax& call = over.name == "reversed" && over.parts.size() == 1 ? over.parts[0] : over;
  std::vector<Syntax>& bounds = call.parts;
  if (bounds.size() == 1) bounds.insert(bounds.begin(), {Form::Number, call.source});
  Value step = bounds.size() == 3 ? unitOf(bounds[2]) : Value{bounds.size() == 2};
  if (call.form != Form::Call || !isOneOf(call.name, "range xrange")) step = 0;
  Syntax range;
  if (step > 0) range = rangeOf(std::move(bounds[0]), 0, std::move(bounds[1]), 0);
  if (step < 0) range = rangeOf(std::move(bounds[1]), 1, std::move(bounds[0]), 1);
  range.source = over.source;
  Syntax loop = node(form, variable, std::move(range));
  loop.name = variable.text;
  return loop;
}

}  // namespace coinline
