// Reads a workbook from its standard input. It prints the sheets' names and then each row of one
// sheet, as lines of JSON, or a line with a fault.
import { buffer } from 'node:stream/consumers';
import { decodeXML } from 'entities/decode';
import { Unzip, UnzipInflate, zipSync } from 'fflate';
import { readSheet } from 'read-excel-file/node';
import { endingsIn, markTitles, numberText, withEndings, withErrorsAsText } from './as-shown.js';

/** @typedef {'maxBytes' | 'maxText' | 'maxRows' | 'maxCells' | 'maxLength'} Limit */

/** @type {unknown} */
const argument = JSON.parse(process.argv[2] ?? '');
const task = /** @type {Record<Limit, number> & { sheet?: number }} */ (argument);

/** It unpacks to 4 MB at most. */
const CHUNK_BYTES = 4096;

/**
 * Counts what comes out, since the sizes that a zip states may be false. Nothing, if it is too much.
 * @param {Buffer} file
 * @returns {Map<string, string> | undefined}
 */
function unpack(file) {
  /** @type {Map<string, string>} */
  const parts = new Map();
  let bytes = 0;
  const unzip = new Unzip((part) => {
    if (!/^xl\/.*\.(xml|rels)$/.test(part.name)) return;
    /** @type {Uint8Array[]} */
    const chunks = [];
    part.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      bytes += chunk.length;
      chunks.push(chunk);
      if (isLast) parts.set(part.name, Buffer.concat(chunks).toString());
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < file.length; start += CHUNK_BYTES) {
    unzip.push(file.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= file.length);
    if (bytes > task.maxBytes) return undefined;
  }
  return parts;
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function textOf(value) {
  if (typeof value === 'string') return value.slice(0, task.maxLength);
  if (typeof value === 'boolean') return String(value).toUpperCase();
  if (value instanceof Date) return value.toJSON()?.replace(/T00:00:00.000Z|:\d\d\.\d+Z/, '') ?? '';
  return typeof value === 'number' ? numberText(value) : '';
}

/** @returns {Promise<unknown[]>} */
async function read() {
  const parts = unpack(await buffer(process.stdin));
  if (!parts) return [{ fault: 'too-large' }];
  const tags = parts.get('xl/workbook.xml')?.match(/<(?:\w+:)?sheet\s(?:[^<>"]|"[^"<]*")*>/g);
  if (!tags) return [{ fault: 'other' }];

  const sheets = tags
    .slice(0, task.maxCells)
    .map((tag, place) => ({ tag, number: place + 1 }))
    .filter(({ tag }) => !/\sstate="\w*hidden"/i.test(tag))
    .map(({ tag, number }) => ({
      number,
      name: decodeXML(/\sname="([^"]{0,200})/.exec(tag)?.[1] ?? ''),
    }));
  const sheet = sheets.find(({ number }) => number === (task.sheet ?? number))?.number;
  if (!sheet) return [{ fault: 'no-sheet' }];

  /** @type {import('fflate').Zippable} */
  const repacked = {};
  const endings = endingsIn(parts.get('xl/styles.xml') ?? '');
  for (const [name, xml] of parts)
    repacked[name] = Buffer.from(withEndings(withErrorsAsText(xml), endings));
  const rows = await readSheet(Buffer.from(zipSync(repacked, { level: 0 })), sheet);
  const records = rows.slice(0, task.maxRows).map((row) => row.slice(0, task.maxCells).map(textOf));
  markTitles(records, parts, tags[sheet - 1] ?? '');
  // A few bytes can put one long text in every cell.
  const length = records.flat().reduce((sum, cell) => sum + cell.length, 0);
  return length > task.maxText ? [{ fault: 'too-large' }] : [{ sheet, sheets }, ...records];
}

for (const line of await read()) console.log(JSON.stringify(line));
