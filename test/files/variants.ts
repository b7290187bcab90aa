// Ways in which people and their programs save one file. Each gives a name and contents, or nothing
// if it does not apply to the format.
import { gzipSync } from "node:zlib";

const edit =
  (change) =>
  ({ name, text }) => [name, change(text)];
const eachRow = (text, change) =>
  text.replace(/^.+$/gm, (row) => change(row.split("\t")).join("\t"));
const wrap = (cell) => `"${cell.replaceAll('"', '""')}"`;
const hasColumns = ({ header }) => header !== undefined;
const when = (applies, change) => (format) =>
  applies(format) ? [format.name, change(format.text, format)] : undefined;
const isTable = (format) => format.isTable;
const withHeader = (text, { header }) => `${header}\n${text}`;
const reversed = (text) => eachRow(text, (cells) => cells.reverse());

const isCorpus = (format) => format.isCorpus;
const asCsv = (text, separator, wraps = (cell) => cell.includes(separator) || cell.includes('"')) =>
  eachRow(text, (cells) => [
    cells.map((cell) => (wraps(cell) ? wrap(cell) : cell)).join(separator),
  ]);
const titled = (text, format) => `Graphs\t\nExported, 2024\t\n\n${withHeader(text, format)}`;
const csvVariants = (separator) =>
  Object.entries({
    "": (text) => asCsv(text, separator),
    " and every cell in quotes": (text) => asCsv(text, separator, () => true),
    " and swapped columns": (text) => asCsv(reversed(text), separator),
    " and a header": (text, format) => asCsv(withHeader(text, format), separator),
    " and a title": (text, format) => asCsv(titled(text, format), separator),
    " and empty cells": (text) => asCsv(`${text.replaceAll("\n", "\t\n")}\t\t\n`, separator),
  }).map(([name, save]) => [`CSV with ${separator}${name}`, when(isCorpus, save)]);

export const VARIANTS = {
  "as it is": edit((text) => text),
  "a byte-order mark": edit((text) => `\uFEFF${text}`),
  CRLF: edit((text) => text.replaceAll("\n", "\r\n")),
  CR: edit((text) => text.replaceAll("\n", "\r")),
  "decomposed accents": edit((text) => text.normalize("NFD")),
  "trailing spaces": edit((text) => text.replaceAll("\n", "  \n")),
  "doubled spaces": edit((text) => text.replaceAll(" ", "  ")),
  "no last line end": edit((text) => text.trimEnd()),
  "blank lines after": edit((text) => `${text}\n \n\t\n`),
  "blank lines before": when(
    ({ isAligned }) => !isAligned,
    (text) => `${"\n".repeat(300)}${text}`,
  ),
  "blank lines between": when(
    ({ isAligned }) => !isAligned,
    (text) =>
      text.includes("\n\n") ? text.replaceAll("\n\n", "\n\n \n\n") : text.replaceAll("\n", "\n\n"),
  ),
  "a header row": when(hasColumns, withHeader),
  "spaces around cells": when(hasColumns, (text) => text.replaceAll("\t", " \t ")),
  "an empty last column": when(hasColumns, (text) => text.replaceAll("\n", "\t\n")),
  "every cell in quotes": when(hasColumns, (text) => eachRow(text, (cells) => cells.map(wrap))),
  "a spreadsheet's quotes": when(hasColumns, (text) =>
    eachRow(text, (cells) => cells.map((cell) => (/[",]/.test(cell) ? wrap(cell) : cell))),
  ),
  "swapped columns": when(isTable, reversed),
  "swapped columns under a header": when(isTable, (text, format) =>
    reversed(withHeader(text, format)),
  ),
  "a title above the header": when(isCorpus, titled),
  ...Object.fromEntries([",", ";"].flatMap(csvVariants)),
  "capitals, and spaces in its path": ({ name, text }) => [
    `Mes données (1)/${name.toUpperCase()}`,
    text,
  ],
  "gzip, named in capitals": ({ name, text }) => [`${name}.GZ`, gzipSync(text)],
  "all that Windows and macOS do": edit(
    (text) => `\uFEFF${text.normalize("NFD").replaceAll("\n", " \r\n")}`,
  ),
};

export const OTHER_ENCODINGS = {
  "Latin-1": (text) => Buffer.from(text, "latin1"),
  "UTF-16": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "UTF-16 without a mark": (text) => Buffer.from(text, "utf16le"),
};
