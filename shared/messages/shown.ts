/** All of a message that a display needs, and all that an anonymous one is told. */
export interface ShownMessage {
  id: string;
  text: string;
  /** When it was written, or when another last ended beside it, whichever is later. */
  shownFrom: string;
  expiresAt: string;
}

export interface Showing {
  /** Newest first. */
  texts: string[];
  /** When a message last came or went. The line starts afresh from then, on every screen alike. */
  since: number;
  /** When the next one ends. */
  until: number;
}

/** A screen that ends a message by its own clock gets the same `since` as the server will send. */
export function showingAt(messages: readonly ShownMessage[], now: number): Showing {
  const showing: Showing = { texts: [], since: 0, until: Infinity };
  for (const { text, shownFrom, expiresAt } of messages) {
    const end = Date.parse(expiresAt);
    showing.since = Math.max(showing.since, end > now ? Date.parse(shownFrom) : end);
    if (end <= now) continue;
    showing.texts.push(text);
    showing.until = Math.min(showing.until, end);
  }
  return showing;
}

/** Those that are whole, from the wire or from storage. */
export function readMessages(value: unknown): ShownMessage[] {
  if (!Array.isArray(value)) return [];
  return value.filter((each: unknown): each is ShownMessage => {
    const { text, shownFrom = '', expiresAt = '' } = Object(each) as Partial<ShownMessage>;
    return typeof text === 'string' && !Number.isNaN(Date.parse(shownFrom) + Date.parse(expiresAt));
  });
}
