import type { Size } from '#client/drawing/use-size.ts';
import type { Product } from '#shared/catalogue/product.ts';
import type { BoardStyle } from '#shared/content/menu/styles.ts';
import { flatMap } from '#shared/core/flat-map.ts';
import { WHOLE } from '#shared/core/rectangle.ts';
import { sumOf } from '#shared/feed/board-measures.ts';
import { countPages } from '#shared/feed/board-pages.ts';
import type { Edge } from '../ordering-code/place-card.ts';
import { arrange, type Filling } from './arrange.ts';
import { HEADING, heightsIn, indentOf, widthOf, type HeightOf } from './divide.ts';
import type { Box, Plan, Sheet } from './plan.ts';

/** A board turns pages before its names get smaller than this. */
const READABLE_PX = { list: 34, compact: 28, photos: 30 };
/** Nor does it turn them faster than this, unless its owner has asked for that. */
const SHORTEST_PAGE_MS = 5000;
const WALL_PX = 32;
/** A list that is estimated smaller may fall below that, in a theme with tall headings. */
const WALL_LIST_PX = 37;
const ROOMY_PX = 46;
const MOST_CARDS = 4;
const LARGEST_PX = 72;
const SMALLEST_PX = 2;
const SIZE_STEP = 0.96;
/** Less of a panel than this is a sliver. */
const LEAST_SHEET = { width: 300, height: 170 };
const BAND_RATIO = 3;
const BAND_HEIGHT = 480;
const NARROW_WIDTH = 700;
const GUTTER_EMS = 1.4;
/** This share of rows should have the width that they need. */
const UNBROKEN_SHARE = 0.9;
/** The least share of that width to which a column is squeezed. */
const TIGHTEST_COLUMN = 0.65;
const LEGEND_LINE = 0.9;
const SAMPLES = 120;
/** About so much of its sheet's width, or height, is left beside the code for phone orders. */
const LEFT_BY_CODE = 0.77;

/** A sheet, and the room that it has for columns. */
interface Room extends Sheet, Size {}

interface Gauge {
  style: BoardStyle;
  rooms: Room[];
  /** Names should not be smaller. */
  floorPx: number;
  /** Each room, with names of this size. */
  fillingsAt: (px: number) => Filling[];
  pagesAt: (px: number) => number;
  /** The fewest on which names are readable. */
  pagesToRead: number;
}

const groupsIn = (run: Product[]): number => new Set(run.map(({ group }) => group)).size;

/** Many cuts are tried, and each asks again. */
function remembered(heightOf: HeightOf): HeightOf {
  const known = new Map<Product, number>();
  return (product) => {
    const height = known.get(product) ?? heightOf(product);
    known.set(product, height);
    return height;
  };
}

/** The margins and the title's room are those of the style sheets, a little rounded up. */
function roomsIn(box: Box, style: BoardStyle, repeatsTitle = false): Room[] {
  // Panels measure a box a pixel apart, which should not change the outcome.
  const pixels = (percent: number, length: number): number =>
    Math.max(Math.round((percent * length) / 1000), 1) * 10;
  const all = (box.panels?.length ? box.panels : [WHOLE]).map((place) => ({
    place,
    width: pixels(place.width, box.width),
    height: pixels(place.height, box.height),
  }));
  const usable = all.filter(
    ({ width, height }) => width >= LEAST_SHEET.width && height >= LEAST_SHEET.height,
  );
  const largest = all.reduce((best, each) =>
    each.width * each.height > best.width * best.height ? each : best,
  );

  // A wall's many rows need the room more than its title does.
  const denseZoom = usable.length > 1 ? 0.6 : 0.7;

  return (usable.length > 0 ? usable : [largest]).map(({ place, width, height }, at) => {
    const isBand = height < BAND_HEIGHT && width > BAND_RATIO * height;
    const zoom = Math.min(
      style === 'list' ? 1 : denseZoom,
      width / 1150,
      height / (isBand ? 560 : 1000),
    );
    const upright = width < NARROW_WIDTH && height > width ? 'narrow' : undefined;
    const shape = isBand ? 'band' : upright;
    const title = height > width ? 260 : 150;
    const hasTitle = at === 0 || (repeatsTitle && place.y === usable[0]?.place.y);
    const across = 192 * zoom + (isBand && hasTitle ? 0.2 * width : 0);
    const down = zoom * (isBand ? 130 : 180 + (hasTitle ? title : 0));
    return { place, zoom, shape, hasTitle, width: width - across, height: height - down };
  });
}

/** Sets products in one style: how many each room holds, at any size of name. */
function gauge(
  products: Product[],
  style: BoardStyle,
  box: Box,
  rooms = roomsIn(box, style),
): Gauge {
  const stride = Math.ceil(products.length / SAMPLES);
  const sample = products.filter((_, at) => at % stride === 0);
  const widths = sample.map((each) => widthOf(each, style)).sort((one, other) => one - other);
  const rowWidth =
    indentOf(style) + (widths[Math.floor((widths.length - 1) * UNBROKEN_SHARE)] ?? 1);
  const groups = groupsIn(products);
  const notes = new Set<string>();
  if (style === 'compact')
    for (const { allergens } of sample) for (const each of allergens) notes.add(each);
  // One page uses only some of a long catalogue's notes.
  const legend = Math.min(notes.size, 20) * (box.isBilingual ? 7 : 4);

  const floorPx = rooms.length > 1 ? WALL_PX : READABLE_PX[style];
  const isOnePageOfPhotos =
    style === 'photos' && countPages(products, { style, screens: rooms.length }) === 1;

  function fill(room: Room, px: number, columns: number): Filling {
    const width = room.width / px;
    const heightOf = remembered(
      heightsIn((width + GUTTER_EMS) / columns - GUTTER_EMS, style, box.isBilingual),
    );
    const row = sumOf(sample, heightOf) / sample.length + (HEADING * groups) / products.length;
    const foot = Math.ceil(legend / width) * LEGEND_LINE;
    // Most columns begin with a heading that is continued.
    const height = room.height / px - foot - HEADING * 0.7;
    const pxFor = (runs: Product[][]): number =>
      room.height /
      (foot + Math.max(1, ...runs.map((run) => sumOf(run, heightOf) + HEADING * groupsIn(run))));
    return { columns, heightOf, holds: columns * Math.max(height / row, 0.01), pxFor };
  }

  const fillingsAt = (px: number): Filling[] =>
    rooms.map((room) => {
      const across = (room.width / px + GUTTER_EMS) / (rowWidth + GUTTER_EMS);
      const most = Math.ceil(products.length / rooms.length);
      const unbroken = fill(room, px, Math.max(Math.min(Math.floor(across), most), 1));
      // One more column breaks some names, which is better than making all of them too small.
      const more = unbroken.columns + 1;
      // Beside a picture a second line costs no height, so there it may also give each group its own.
      const isNeeded =
        px <= floorPx * (more === 2 ? 1.1 : 1) ||
        (isOnePageOfPhotos && more > 2 && groups === more * rooms.length);
      if (!isNeeded || more > most || across < more * TIGHTEST_COLUMN) return unbroken;
      const broken = fill(room, px, more);
      return broken.holds > unbroken.holds ? { ...broken, isTight: true } : unbroken;
    });
  const pagesAt = (px: number): number =>
    products.length / sumOf(fillingsAt(px), ({ holds }) => holds);
  const readablePx = Math.min(
    READABLE_PX[style],
    LARGEST_PX * Math.max(...rooms.map(({ zoom }) => zoom)),
  );
  return {
    style,
    rooms,
    floorPx,
    fillingsAt,
    pagesAt,
    pagesToRead: Math.ceil(pagesAt(readablePx)),
  };
}

function besideCode(rooms: Room[], edge: Edge): Room[] {
  const length = edge === 'right' ? 'width' : 'height';
  return rooms.map((room, at) =>
    at < rooms.length - 1 ? room : { ...room, [length]: LEFT_BY_CODE * room[length] },
  );
}

/** The largest names with which the products take no more than so many pages. */
function largestPx({ pagesAt }: Gauge, count: number): number {
  let px = LARGEST_PX;
  while (px > SMALLEST_PX && pagesAt(px) > count) px *= SIZE_STEP;
  return px;
}

const flat = (columns: Product[][]): Product[] => ([] as Product[]).concat(...columns);

/** A few products of one group stand side by side, if they have pictures to show that large. */
const makesCards = (run: Product[]): boolean =>
  run.length > 1 &&
  run.length <= MOST_CARDS &&
  groupsIn(run) === 1 &&
  run.some(({ image }) => image);

/** Plans a board for any box and style. */
export function planBox(products: Product[], wanted: BoardStyle, box: Box): Plan {
  if (products.length === 0)
    return { style: wanted, sheets: roomsIn(box, wanted), pages: [[]], snugPx: WALL_PX };
  const { isWhole, timedPages, pageMs, codeEdge } = box;
  const mostPages = Math.max(Math.floor((timedPages * pageMs) / SHORTEST_PAGE_MS), timedPages);
  let chosen = gauge(products, wanted, box);
  const isWall = chosen.rooms.length > 1;
  // Rows turn compact where their own style has too little time, or a list is cramped on a wall.
  const isCramped = isWall && wanted === 'list' && chosen.pagesAt(WALL_LIST_PX) > 1;
  if (isCramped || (wanted !== 'compact' && chosen.pagesToRead > 1)) {
    const compact = gauge(products, 'compact', box);
    const isTooSmall = chosen.pagesAt(READABLE_PX[wanted] * 0.75) > mostPages;
    if ((isCramped && compact.pagesToRead === 1) || isTooSmall) chosen = compact;
  }
  // With room to spare, the title heads each panel of the top row, so that their rows line up.
  if (isWall && chosen.pagesAt(ROOMY_PX) <= 1)
    chosen = gauge(products, chosen.style, box, roomsIn(box, chosen.style, true));
  const { style, rooms, floorPx, pagesToRead } = chosen;
  // It is timed for the hour at which it has the most to show, and may have less now.
  const counted = countPages(products, { style });
  const count = Math.min(
    isWhole && counted <= timedPages ? counted : pagesToRead,
    mostPages,
    products.length,
  );

  let px = largestPx(chosen, count);
  let fillings = chosen.fillingsAt(px);
  let pages = arrange(products, count, fillings, px, floorPx);
  // Each page keeps its products, and only sets them anew in the room that the code leaves.
  if (codeEdge) {
    const narrowed = gauge(products, style, box, besideCode(rooms, codeEdge));
    px = largestPx(narrowed, count);
    fillings = narrowed.fillingsAt(px);
    pages = flatMap(pages, (page) => arrange(flatMap(page, flat), 1, fillings, px, floorPx));
  }
  const snugPx = Math.min(Math.max(0.85 * px, Math.min(isWall ? 1.1 * px : px, floorPx + 1)), 48);
  const runs = pages[0]?.map(flat) ?? [];
  const isWide = rooms.every(({ shape, width, height }) => !shape && width > 1.5 * height);
  if (style === 'photos' && count === 1 && isWide && runs.every(makesCards)) {
    const cards = rooms.map((room): Sheet => ({ ...room, shape: 'cards' }));
    return { style, sheets: cards, pages: [runs.map((run) => [run])], snugPx: floorPx };
  }
  const sheets = rooms.map((room, place): Sheet =>
    style === 'photos' && fillings[place]?.isTight
      ? { ...room, shape: room.shape ?? 'stacked' }
      : room,
  );
  return { style, sheets, pages, snugPx };
}
