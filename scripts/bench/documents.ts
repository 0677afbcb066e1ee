import { setTimeout as sleep } from 'node:timers/promises';
import { pdfStream, standardFont, writePdf, type PdfPage } from '#server/testing/pdf.ts';
import type { Media } from '#shared/media/media.ts';
import { MEGABYTE } from '#shared/media/rules.ts';
import { upload } from './measure-uploads.ts';
import { signUp } from './owner.ts';
import type { Part } from './part.ts';
import { makePhoto } from './photo.ts';
import { startShop } from './start-shop.ts';
import { summarise, timed } from './statistics.ts';

const PAGES = 20;
const PHOTO = { width: 2000, height: 1333 };
const LINES = 32;
const LINE = 'Slow-roasted pork belly with apple, cider gravy and greens from the market, 14.50';
const PAUSE_MS = 50;
const QUIET_MS = 2000;
const MAX_READY_MS = 10_000;
const MAX_P95_MS = 100;

async function makePhotoStream(): Promise<Buffer> {
  const size = `/Width ${PHOTO.width} /Height ${PHOTO.height}`;
  return pdfStream(
    `/Subtype /Image ${size} /ColorSpace /DeviceRGB /BitsPerComponent 8 /Filter /DCTDecode`,
    await makePhoto(PHOTO),
  );
}

/** A4, each page with a photo of its own over a heading and a block of text. */
async function makeBrochure(): Promise<Blob> {
  const photos = await Promise.all(Array.from({ length: PAGES }, makePhotoStream));
  const pages = photos.map((_, index): PdfPage => ({
    size: [595, 842],
    resources: `/XObject << /Photo ${index + 3} 0 R >> /Font << /F ${standardFont('Times-Roman')} >>`,
    draws: `q 595 0 0 397 0 445 cm /Photo Do Q BT /F 28 Tf 40 410 Td (Page ${index + 1}) Tj
      /F 11 Tf 12 TL ${`(${LINE}) ' `.repeat(LINES)} ET`,
  }));
  return new Blob([writePdf(pages, { objects: photos })]);
}

/** One business uploads a brochure, while another reads its feeds. */
export const measureDocuments: Part = async ({ folder, rounds }, lifetime) => {
  const file = await makeBrochure();
  const shop = await startShop(folder, lifetime);
  const other = await signUp(shop.url, 'Other');

  async function timeRequestsDuring(task: Promise<unknown>): Promise<number[]> {
    const ended = task.then(() => true);
    const delaysMs = [];
    do delaysMs.push(await timed(() => other.download('/api/feeds')));
    while (!(await Promise.race([ended, sleep(PAUSE_MS)])));
    return delaysMs;
  }

  async function convert(): Promise<void> {
    let media: Media = await upload(shop, file);
    while (media.status === 'processing') {
      await sleep(PAUSE_MS);
      media = await shop.call<Media>('GET', `/api/media/${media.id}`);
    }
    if (media.pages?.length !== PAGES) throw new Error(`The PDF failed: ${media.message}`);
  }

  const quiet = summarise(await timeRequestsDuring(sleep(QUIET_MS)));
  const readyMs: number[] = [];
  const delaysMs: number[] = [];
  for (let round = 0; round < rounds; round += 1) {
    const converting = timed(convert);
    delaysMs.push(...(await timeRequestsDuring(converting)));
    readyMs.push(await converting);
  }

  const [ready, busy] = [summarise(readyMs), summarise(delaysMs)];
  console.log(`\nA PDF of ${PAGES} pages and ${Math.round(file.size / MEGABYTE)} MB`);
  console.table({
    'From upload to ready, ms': ready,
    'Other requests before, ms': quiet,
    'Other requests meanwhile, ms': busy,
  });
  return [
    ready.max > MAX_READY_MS && `A PDF of ${PAGES} pages may take ${MAX_READY_MS} ms.`,
    busy.p95 > MAX_P95_MS && `While a PDF is drawn, requests may take ${MAX_P95_MS} ms at p95.`,
  ].filter((miss) => miss !== false);
};
