// What a workbook's owner sees, and the library that reads its values does not.
import { decodeXML } from 'entities/decode';

const PERCENT_FORMATS = new Set(['9', '10']);
const UNIT = /\/|\b(?:\d*k?g|lbs?|each|stück|stk)\b/i;

/**
 * @param {string} tag
 * @param {string} name
 * @returns {string}
 */
const attribute = (tag, name) => new RegExp(`\\s${name}="([^"]*)"`).exec(tag)?.[1] ?? '';

/**
 * 2.1 x 3 is stored as 6.300000000000001. The added zero keeps 4.998 from reading as thousands.
 * @param {number} value
 * @returns {string}
 */
export const numberText = (value) => String(Number(value.toFixed(8))).replace(/\.\d{3}$/, '$&0');

/**
 * `/kg` for the format `0.00 "€/kg"`, and `%` for `0%`.
 * @param {string} format
 * @returns {string}
 */
function endingOf(format) {
  /** @type {string[]} */
  const parts = format.split(';')[0]?.match(/"[^"]*"|[\\_*].|\[[^\]]*\]|./g) ?? [];
  if (parts.includes('%')) return '%';
  const last = parts.findLastIndex((part) => /^[0#?]$/.test(part));
  const words = parts.slice(last + 1).filter((part) => !/^[_*[]/.test(part));
  const ending = words.join('').replace(/[^\p{L}\d/ ]/gu, '');
  return last >= 0 && UNIT.test(ending) ? ` ${ending.trim()}` : '';
}

/**
 * By a style's number: what it shows after a figure.
 * @param {string} styles
 * @returns {string[]}
 */
export function endingsIn(styles) {
  const endings = new Map(
    styles.match(/<numFmt\s[^<>]*>/g)?.map((tag) => {
      const format = decodeXML(attribute(tag, 'formatCode').slice(0, 200));
      return [attribute(tag, 'numFmtId'), endingOf(format)];
    }),
  );
  const ofCells = styles.slice(styles.indexOf('<cellXfs'), styles.indexOf('</cellXfs>'));
  const ids = ofCells.match(/<xf\b[^<>]*>/g)?.map((tag) => attribute(tag, 'numFmtId')) ?? [];
  return ids.map((id) => endings.get(id) ?? (PERCENT_FORMATS.has(id) ? '%' : ''));
}

/**
 * Without its ending, a price per kg would pass for that of one piece.
 * @param {string} xml
 * @param {string[]} endings
 * @returns {string}
 */
export const withEndings = (xml, endings) =>
  xml.replace(/(<c [^<>]*>)(?:<f\b[^<]*(?:<\/f>)?)?<v>([\d.eE+-]+)<\/v>/g, (cell, ...found) => {
    const [tag, value] = [String(found[0]), Number(found[1])];
    const ending = endings[Number(attribute(tag, 's'))];
    if (!ending || /\st="[^n]/.test(tag)) return cell;
    const text = numberText(ending === '%' ? 100 * value : value) + ending;
    return `${tag.replace(/\s[st]="\w*"/g, '').slice(0, -1)} t="str"><v>${text}</v>`;
  });

/**
 * The library reads a formula's error, or one that was never worked out, as an empty cell. That
 * would clear a product's allergens.
 * @param {string} xml
 * @returns {string}
 */
export const withErrorsAsText = (xml) =>
  xml
    .replace(/(<c [^<>]*\bt=")e"/g, '$1str"')
    .replace(
      /<c (?![^<>]*t="str")[^<>]*?\b(r="\w+")[^<>]*><f\b[^<]*(?:<\/f>)?(?:<v ?\/>|<v><\/v>)?<\/c>/g,
      '<c $1 t="str"><v>#N/A</v></c>',
    );

/**
 * A lone cell that is merged across the columns of the row below is a section's title. It gets the
 * colon by which one is known in a CSV file.
 * @param {string[][]} records
 * @param {Map<string, string>} parts
 * @param {string} sheetTag
 */
export function markTitles(records, parts, sheetTag) {
  const links = parts.get('xl/_rels/workbook.xml.rels')?.match(/<Relationship\s[^<>]*>/g) ?? [];
  const id = attribute(sheetTag, '\\w+:id');
  const path = attribute(links.find((tag) => attribute(tag, 'Id') === id) ?? '', 'Target');
  const xml = parts.get(`xl/${path.replace(/^\/xl\//, '')}`) ?? '';
  const top = records.findIndex((record) => record.filter(Boolean).length > 1);
  for (const [, from, row, to] of xml.matchAll(/<mergeCell ref="([A-Z])(\d+):([A-Z])\2"/g)) {
    const [start = 0, end = 0] = [from, to].map((letter = '') => parseInt(letter, 36) - 10);
    const [record = [], next = []] = records.slice(Number(row) - 1, Number(row) + 1);
    const isLone = record[start] && record.filter(Boolean).length === 1;
    if (isLone && Number(row) > top && next.slice(start + 1, end + 1).some(Boolean))
      record[start] = `${record[start]?.replace(/:$/, '')}:`;
  }
}
