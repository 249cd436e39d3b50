// Finds the links that students handed in, in a list of them or in a form's export.
import { parse } from 'csv-parse/sync';

export interface HandedIn {
  /** From 1. A record whose cells span lines has the number of its first. */
  line: number;
  /** The query of each different link. */
  links: URLSearchParams[];
}

/** A link has these characters encoded, so each belongs to the text around it. */
const queries = /\?[\w-]+=[^\s"<>,;#|\\[\]{}，。；]*/g;
const beforeClosingPunctuation = /^.*[\p{L}\p{N}=]/u;
const escapedAmpersand = /&(?:amp;|#38;)+/g;
/** Where a link was pasted twice with nothing between. */
const startOfAddress = /(?<!=)(?=(?:https?|file):\/\/)/g;
/** An address bar may show a link's commas and brackets as they are. */
const upToAnswers = /\?[^\s"?]*&answers=/g;
/** Chinese needs no space before it. */
const answersBeforeWord = /&answers=[\w.-]+(?=\P{ASCII})/gu;

function queriesIn(text: string): string[] {
  const plain = text
    .replace(escapedAmpersand, '&')
    .replace(startOfAddress, ' ')
    .replace(upToAnswers, (query) => query.replace(/[,[\]]/g, encodeURIComponent))
    .replace(answersBeforeWord, '$& ');
  return (plain.match(queries) ?? []).flatMap((found) => {
    const query = new URLSearchParams(found.match(beforeClosingPunctuation)?.[0]);
    if (['assignment', 'student', 'answers'].some((name) => query.has(name))) return String(query);
    // Outlook's Safe Links, and Google's, carry the real link in a parameter.
    return queriesIn(query.get('url') ?? query.get('q') ?? '');
  });
}

const isHandedIn = (link: URLSearchParams) => link.has('student') || link.has('answers');

/** An editor may show a link by a shortened copy of itself. */
function linksIn(text: string): URLSearchParams[] {
  const links = [...new Set(queriesIn(text))]
    .sort()
    .filter((query, index, all) => !all[index + 1]?.startsWith(query))
    .map((query) => new URLSearchParams(query));
  // The link that set the homework may be quoted beside the one that is handed in.
  return links.some(isHandedIn) ? links.filter(isHandedIn) : links;
}

/** Each with its line break. Which cell holds the link does not matter, so none is kept. */
function recordsOf(text: string): string[] {
  try {
    const records = parse(text, {
      delimiter: [',', ';', '\t'],
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      raw: true,
    }) as unknown as { raw: string }[];
    return records.map(({ raw }) => raw);
  } catch {
    // A quotation mark is never closed, so this is no CSV.
    return text.split(/(?<=\n)/);
  }
}

const isBlank = (record: string) => /^(sep=.)?[\s,;"]*$/.test(record);

const namesColumn = /link|url|name|student|response|timestamp|链接|姓名|学号|时间/i;
/** An email address, a time of day, or a cell that is a student number. */
const namesStudent = /\w@\w|\d:\d\d|(^|[,;\t])"?[a-z]?\d{3,}"?[,;\t]/i;
/** One cell of several words, as "I lost my link" is. */
const isSentence = (record: string) => !/[,;\t]/.test(record) && /\S+ +\S+ +\S/.test(record);
const isHeader = (record: string) =>
  namesColumn.test(record) && !namesStudent.test(record) && !isSentence(record);

/** Blank records are left out, and so is a header with any titles above it. */
export function readHandedIn(text: string): HandedIn[] {
  let found: HandedIn[] = [];
  let line = 1;
  let hasBegun = false;
  for (const record of recordsOf(text.replace(/\r\n?/g, '\n'))) {
    const links = linksIn(record);
    // A form's question may quote the link that sets the homework, which names no student.
    hasBegun ||= links.some(isHandedIn);
    if (!hasBegun && isHeader(record)) [found, hasBegun] = [[], true];
    else if (!isBlank(record)) found.push({ line, links });
    line += record.split('\n').length - 1;
  }
  return found;
}
