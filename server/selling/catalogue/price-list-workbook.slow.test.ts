import { expect, test } from '@jest/globals';
import { strToU8, zipSync } from 'fflate';
import { MAX_UNPACKED_BYTES } from '#shared/catalogue/price-list/limits.ts';
import { EUROS, plan } from './testing/plan.ts';

const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

const STYLES = String.raw`<styleSheet><numFmts>
  <numFmt numFmtId="164" formatCode="#,##0.00\ &quot;€/kg&quot;;[Red]\-#,##0.00"/>
  <numFmt numFmtId="165" formatCode="_-* #,##0.00\ [$€-407]_-"/></numFmts>
  <cellXfs>${[0, 164, 165, 9].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`;

/** A cell is text, a number, or its own attributes and content. */
function cellXml(cell, address) {
  if (typeof cell === 'object') return `<c r="${address}" ${cell.raw}</c>`;
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`;
}

function sheetXml(rows, after = '') {
  const rowXml = (cells, number) =>
    `<row r="${number}">${cells.map((cell, at) => cellXml(cell, 'ABC'[at] + number)).join('')}</row>`;
  const body = typeof rows === 'string' ? rows : rows.map((it, at) => rowXml(it, at + 1)).join('');
  return `<worksheet><sheetData>${body}</sheetData>${after}</worksheet>`;
}

/** Each sheet is its attributes, its rows, and what follows them. */
function workbook(...sheets) {
  const listed = sheets.map(([attributes], at) => `<sheet ${attributes} r:id="r${at}"/>`);
  const links = sheets.map(
    (_, at) => `<Relationship Id="r${at}" Type="${RELATION}/worksheet" Target="s${at}.xml"/>`,
  );
  const parts = [
    [
      'workbook.xml',
      `<workbook xmlns:r="${RELATION}"><sheets>${listed.join('')}</sheets></workbook>`,
    ],
    ['_rels/workbook.xml.rels', `<Relationships>${links.join('')}</Relationships>`],
    ...sheets.map(([, rows, after], at) => [`s${at}.xml`, sheetXml(rows, after)]),
    ['styles.xml', STYLES],
  ];
  const files = Object.fromEntries(parts.map(([name, xml]) => [`xl/${name}`, strToU8(xml)]));
  return Buffer.from(zipSync(files, { level: 1 }));
}

const previewOf = async (file, options) => (await plan(file, EUROS, options, 'a.xlsx')).preview;

test('a cell is read as its owner sees it, and one that cannot be is never taken for empty', async () => {
  const file = workbook([
    'name="Prices"',
    [
      ['Name', 'Price', 'Allergens'],
      ['Mint', { raw: '><f>0.1+0.2</f><v>0.30000000000000004</v>' }],
      [1664, '4,50'],
      ['Ham', 4.998],
      ['Pie', 4, { raw: 't="e"><f>X1</f><v>#REF!</v>' }],
      ['Tart', 4, { raw: '><f>X1</f><v></v>' }],
    ],
  ]);
  expect(await previewOf(file, { answers: 'round:yes' })).toMatchObject({
    added: [{ priceCents: 30 }, { name: '1664', priceCents: 450 }, { priceCents: 500 }],
    questions: [{ row: 4, text: expect.stringContaining('“4.998”') }],
    errors: [5, 6].map((row) => ({ row, message: expect.stringContaining('formula’s error') })),
  });
});

test('a format’s unit and percent sign count, and a merged title is a group', async () => {
  const [perKg, euros, percent] = [1, 2, 3].map((s) => (v) => ({ raw: `s="${s}"><v>${v}</v>` }));
  const merges = ['A1:C1', 'A3:C3', 'A5:C5'].map((ref) => `<mergeCell ref="${ref}"/>`);
  const file = workbook([
    'name="Preise"',
    [
      ['Metzgerei Huber'],
      ['Artikel', 'Preis', 'MwSt'],
      ['Rind'],
      ['Filet', perKg(69), percent(0.07)],
      ['Imbiss'],
      ['Semmel', euros(2.5)],
      ['Brezel'],
    ],
    `<mergeCells>${merges.join('')}</mergeCells>`,
  ]);
  expect(await previewOf(file, { columns: '3:taxRate', answers: 'tax:reduced' })).toMatchObject({
    added: [
      { group: 'Rind', priceCents: 6900, unit: 'kg' },
      { group: 'Imbiss', priceCents: 250, unit: 'each' },
    ],
    questions: [{ text: 'Which tax rate is “7%”?' }],
    errors: [{ row: 7, message: '“Brezel” has no price.' }],
  });
});

test('the first sheet that is not hidden is read, unless another is chosen', async () => {
  const listing = (name) => [
    ['Name', 'Price'],
    [name, 4],
  ];
  const file = workbook(
    ['name="Old" state="hidden"', listing('Old')],
    ['name="Pies &amp; tarts"', listing('Pie')],
    ['name="Deli"', listing('Ham')],
  );
  expect((await previewOf(file)).added).toMatchObject([{ name: 'Pie' }]);
  expect((await previewOf(file, { sheet: 3 })).added).toMatchObject([{ name: 'Ham' }]);
  await expect(previewOf(file, { sheet: 4 })).rejects.toThrow('no such sheet');
});

test('a zip that unpacks to too much is refused, whatever sizes it states', async () => {
  const file = workbook(['name="Prices"', ' '.repeat(MAX_UNPACKED_BYTES + 1)]);
  // The name follows the unpacked size, by 8 bytes in the part's header and by 22 in the index.
  file.writeUInt32LE(100, file.indexOf('xl/s0.xml') - 8);
  file.writeUInt32LE(100, file.lastIndexOf('xl/s0.xml') - 22);
  await expect(previewOf(file)).rejects.toThrow('holds too much');
});

test.each([
  ['at most 10000 rows', workbook(['name="A"', '<row r="10001"><c r="A10001"><v>1</v></c></row>'])],
  ['Numbers, or an .xls or .ods file', Buffer.from(zipSync({ 'content.xml': strToU8('<a/>') }))],
  ['is damaged', workbook(['name="A"', [['Name']]]).subarray(0, 90)],
])('a workbook is refused: %s', async (cause, file) => {
  await expect(previewOf(file)).rejects.toThrow(cause);
});
