import { writeFile } from 'node:fs/promises';
import { PDFiumLibrary } from '@hyzyla/pdfium';
import { expect, test } from './test.ts';

const MM_PER_POINT = 25.4 / 72;
const PIXELS_PER_MM = 4;

let library: Promise<PDFiumLibrary> | undefined;

/** Stands in for the print dialog of each page. The list gathers the text of what they print. */
export async function watchPrinting(context) {
  const printed: string[] = [];
  await context.exposeFunction('notePrinted', (text) => void printed.push(text));
  await context.addInitScript(() => {
    globalThis.print = () => {
      const parts = document.querySelectorAll('[data-kind] :is(p, li > b, footer > b)');
      globalThis.notePrinted([...parts].map((part) => part.textContent).join(' '));
      dispatchEvent(new Event('afterprint'));
    };
  });
  return printed;
}

/** How far the ink keeps from each edge, in millimetres. */
function marginsOf({ data, width, height }) {
  const depth = data.length / width / height;
  let [left, right, top, bottom] = [width, 0, height, 0];
  for (let pixel = 0; pixel < width * height; pixel += 1) {
    if (data[pixel * depth] > 250) continue;
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x), Math.min(top, y), y];
  }
  const pixels = { left, right: width - 1 - right, top, bottom: height - 1 - bottom };
  return Object.fromEntries(Object.entries(pixels).map(([side, it]) => [side, it / PIXELS_PER_MM]));
}

/** Prints the page, which must make one sheet. */
export async function printSheet(page, name, options) {
  const pdf = await page.pdf(options);
  await writeFile(test.info().outputPath(`${name}.pdf`), pdf);
  const document = await (await (library ??= PDFiumLibrary.init())).loadDocument(pdf);
  expect(document.getPageCount()).toBe(1);
  const sheet = document.getPage(0);
  const size = sheet.getOriginalSize();
  const text = sheet
    .getText()
    .replaceAll(/[\u2068\u2069]/g, '')
    .replaceAll(/\s+/g, ' ');
  const picture = await sheet.render({ scale: PIXELS_PER_MM * MM_PER_POINT });
  document.destroy();
  return { ...size, text, picture, margins: marginsOf(picture) };
}

/** Renders what the page would print, checks that it suits an 80 mm roll, and gives its text. */
export async function readTicket(page, name) {
  const options = { preferCSSPageSize: true, printBackground: true };
  const { originalWidth, originalHeight, text, margins } = await printSheet(page, name, options);

  expect(originalWidth * MM_PER_POINT).toBeCloseTo(80, 0);
  // The head reaches 72 mm. Ink near both edges also shows that nothing was shrunk to fit.
  for (const side of [margins.left, margins.right]) {
    expect(side).toBeGreaterThanOrEqual(4);
    expect(side).toBeLessThan(6);
  }
  expect(Math.min(margins.top, margins.bottom)).toBeGreaterThan(3);
  if (originalHeight * MM_PER_POINT > 82) expect(margins.bottom).toBeLessThan(20);
  return text;
}

/** Renders what the page would print on office paper, checks its margins, and gives each sheet's text. */
export async function readSheets(page, format) {
  const pdf = await page.pdf({ format });
  await writeFile(test.info().outputPath(`${format}.pdf`), pdf);
  const document = await (await (library ??= PDFiumLibrary.init())).loadDocument(pdf);
  const texts: string[] = [];
  for (const sheet of document.pages()) {
    texts.push(sheet.getText().replaceAll(/\s+/g, ' '));
    const margins = marginsOf(await sheet.render({ scale: PIXELS_PER_MM * MM_PER_POINT }));
    expect(Math.min(...Object.values(margins))).toBeGreaterThan(4);
  }
  document.destroy();
  return texts;
}
