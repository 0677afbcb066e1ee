// Times here follow from the text alone, and never from its measured width. Devices measure a
// little differently, and over many laps that would carry the panels of a wall apart.

import type { Change } from './shown.ts';

/** The line waits this long at its start, so that a new message is read from its first word. */
export const HOLD_MS = 2000;
/** Between two texts, in ems. */
export const GAP = 2.5;

const EMS_PER_SECOND = 3.2;
const SHORTEST_PAGE_MS = 5000;

// Old televisions have no Unicode properties in patterns.
const WITHOUT_WIDTH = /\u200d.|[\u0300-\u036f]|[\u064b-\u065f]|\ufe0f|[\u{1f3fb}-\u{1f3ff}]/gu;
const WIDE = /[\u2600-\u27bf\u2e80-\u{10ffff}]/gu;
const FIRST_LETTER = /[a-z\u00c0-\u1fff\u3040-\ud7ff\ufb1d-\ufdff\ufe70-\ufefc]/i;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufefc]/;

export const isRightToLeft = (text: string): boolean =>
  RIGHT_TO_LEFT.test(FIRST_LETTER.exec(text)?.[0] ?? '');

/** How long these texts take to pass a point, at about seven letters a second. */
export function lapMsOf(texts: readonly string[]): number {
  const letters = texts.join('').replace(WITHOUT_WIDTH, '').replace(WIDE, 'ww').length;
  return Math.round(((letters * 0.48 + texts.length * GAP) / EMS_PER_SECOND) * 1000);
}

export interface Turn {
  texts: string[];
  /** Where in the queue they begin. */
  first: number;
  startedAt: number;
  /** `Infinity` if nothing else has a turn. */
  endsAt: number;
}

/** Each text by itself if they are paged. Otherwise neighbours that run the same way go together. */
function groupsOf(texts: readonly string[], isPaged: boolean): string[][] {
  const groups: string[][] = [];
  for (const text of texts) {
    const last = groups[groups.length - 1];
    if (!isPaged && last && isRightToLeft(last[0] ?? '') === isRightToLeft(text)) last.push(text);
    else groups.push([text]);
  }
  return groups;
}

/** Texts in the order in which they have gone round since then. */
export interface Queue {
  texts: string[];
  since: number;
}

/** What the strip shows at an instant. */
export function turnAt({ texts, since }: Queue, isPaged: boolean, now: number): Turn {
  const groups = groupsOf(texts, isPaged);
  if (!isPaged && groups.length < 2) return { texts, first: 0, startedAt: since, endsAt: Infinity };

  const lengthOf = (group: string[]): number =>
    Math.max(HOLD_MS + lapMsOf(group), SHORTEST_PAGE_MS);
  const round = groups.reduce((sum, group) => sum + lengthOf(group), 0);
  let startedAt = since + Math.max(Math.floor((now - since) / round), 0) * round;
  let first = 0;
  for (const group of groups) {
    const endsAt = startedAt + lengthOf(group);
    if (now < endsAt) return { texts: group, first, startedAt, endsAt };
    first += group.length;
    startedAt = endsAt;
  }
  return { texts: [], first: 0, startedAt: since, endsAt: Infinity };
}

/** How far into its lap a scrolling line is. It is negative while the line waits at its start. */
export function lapTimeAt(lapMs: number, startedAt: number, now: number): number {
  const running = now - startedAt - HOLD_MS;
  return running < 0 ? running : running % lapMs;
}

/** The place in the queue of the text that is being read: the first that has not passed whole. */
export function placeAt(queue: Queue, isPaged: boolean, now: number): number {
  const { texts, first, startedAt } = turnAt(queue, isPaged, now);
  const ms = lapTimeAt(lapMsOf(texts), startedAt, now);
  return first + texts.filter((_, index) => lapMsOf(texts.slice(0, index + 1)) <= ms).length;
}

/**
 * A new text goes first, and the line then carries on from the text that it broke into. Starting
 * from the top each time would keep the last ones from ever being seen on a busy day.
 */
export function queueAfter(changes: readonly Change[], isPaged: boolean): Queue {
  return changes.reduce<Queue>(
    (queue, { at, text }) => {
      const place = placeAt(queue, isPaged, at);
      const rest = [...queue.texts.slice(place), ...queue.texts.slice(0, place)];
      return { texts: text === undefined ? rest : [text, ...rest], since: at };
    },
    { texts: [], since: 0 },
  );
}
