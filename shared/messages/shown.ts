/** All of a message that a display needs, and all that an anonymous one is told. */
export interface ShownMessage {
  id: string;
  text: string;
  startedAt: string;
  /** When it was written, or when another last ended beside it, whichever is later. */
  shownFrom: string;
  expiresAt: string;
}

/** A text that came onto the strip, or with no text, the moment at which one left it. */
export interface Change {
  at: number;
  text?: string;
}

export interface Showing {
  /** The arrivals of those that still run, and the last end among them. Oldest first. */
  changes: Change[];
  /** When the next one ends. */
  until: number;
}

/** A screen that ends a message by its own clock gets the same changes as the server will send. */
export function showingAt(messages: readonly ShownMessage[], now: number): Showing {
  const arrivals: Change[] = [];
  let [lastEnd, until] = [0, Infinity];
  for (const { text, startedAt, shownFrom, expiresAt } of messages) {
    const end = Date.parse(expiresAt);
    if (end <= now) lastEnd = Math.max(lastEnd, end);
    else {
      if (shownFrom !== startedAt) lastEnd = Math.max(lastEnd, Date.parse(shownFrom));
      arrivals.unshift({ at: Date.parse(startedAt), text });
      until = Math.min(until, end);
    }
  }
  const earlier = arrivals.filter(({ at }) => at < lastEnd).length;
  if (earlier > 0) arrivals.splice(earlier, 0, { at: lastEnd });
  return { changes: arrivals, until };
}

/** Those that are whole, from the wire or from storage. */
export function readMessages(value: unknown): ShownMessage[] {
  if (!Array.isArray(value)) return [];
  return value.filter((each: unknown): each is ShownMessage => {
    const { text, startedAt, shownFrom, expiresAt } = Object(each) as Partial<ShownMessage>;
    const instants = [startedAt, shownFrom, expiresAt];
    return typeof text === 'string' && instants.every((at = '') => !Number.isNaN(Date.parse(at)));
  });
}
