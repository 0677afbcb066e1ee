import type { Play, PlayBatch, PlayedItem, PlayedZone } from '#shared/reports/plays/batch.ts';
import { SEAL_AFTER_MS, SEAL_AT_LENGTH } from '#shared/reports/plays/limits.ts';
import type { BatchQueue } from './queue.ts';

/** Timers in a hidden tab fire once a minute. Any longer, and the device slept or the clock moved. */
export const LONGEST_PAUSE_MS = 90_000;

interface Showing {
  item: PlayedItem;
  zone?: PlayedZone;
  play?: Play;
}

export interface Recorder {
  /** Each zone has its own run of plays, as has the whole screen. */
  show: (item?: PlayedItem, zoneId?: string, zone?: PlayedZone) => void;
  /** Brings the open batch up to now, and stores it. */
  save: () => void;
  /** Queues the open batch, which then never changes, and opens the next. */
  seal: () => void;
  /** Follows a correction of the clock, so that it adds nothing to a play and takes nothing away. */
  shift: (byMs: number) => void;
}

function placeOf(zone: PlayedZone, zones: PlayedZone[]): number {
  const known = zones.findIndex((each) => JSON.stringify(each) === JSON.stringify(zone));
  return known < 0 ? zones.push(zone) - 1 : known;
}

export function createRecorder(now: () => number, queue: BatchQueue): Recorder {
  // Ids sort by age.
  const idAt = (time: number): string =>
    `${Math.round(time).toString(36)}-${Math.random().toString(36).slice(2)}`;
  const pageId = idAt(now());
  let batch: PlayBatch;
  const byZone = new Map<string | undefined, Showing>();

  function open(start: number): void {
    const isHidden = document.hidden;
    batch = { id: idAt(start), pageId, isHidden, start, ms: 0, items: [], plays: [] };
    byZone.forEach((showing) => note(showing, 0));
  }

  function note(showing: Showing, count: 0 | 1): void {
    const { id, title, type } = showing.item;
    const known = batch.items.findIndex((each) => each.id === id);
    const place = known < 0 ? batch.items.length : known;
    batch.items[place] = { id, title, type };
    batch.plays.push((showing.play = [place, batch.ms, 0, count]));
    if (showing.zone) showing.play[4] = placeOf(showing.zone, (batch.zones ??= []));
  }

  function seal(nextStart = batch.start + batch.ms): void {
    queue.add(batch.id, JSON.stringify(batch));
    open(nextStart);
  }

  function advance(): void {
    const at = Math.round(now());
    const elapsedMs = at - batch.start - batch.ms;
    if (Math.abs(elapsedMs) > LONGEST_PAUSE_MS) seal(at);
    else if (elapsedMs > 0) {
      batch.ms += elapsedMs;
      for (const { play } of byZone.values()) if (play) play[2] += elapsedMs;
    }
  }

  function store(): void {
    const json = JSON.stringify(batch);
    const isFull = json.length >= SEAL_AT_LENGTH || batch.ms >= SEAL_AFTER_MS;
    if (isFull || batch.isHidden !== document.hidden) seal();
    else queue.keep(batch.id, json);
  }

  open(Math.round(now()));
  return {
    show(item, zoneId, zone) {
      advance();
      byZone.delete(zoneId);
      if (item) {
        const showing = { item, zone };
        byZone.set(zoneId, showing);
        note(showing, 1);
      }
      store();
    },
    shift(byMs) {
      batch.start += Math.round(byMs);
    },
    save() {
      advance();
      store();
    },
    seal() {
      advance();
      seal();
    },
  };
}
