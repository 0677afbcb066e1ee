/** A stretch of the timeline that paired screens share. With no item, nothing is on air. */
export interface Span {
  itemId?: string;
  startedAt: number;
  endsAt: number;
}

/** The spans that are settled, one after another. The feed's items decide all that follows. */
export interface Anchor {
  spans: readonly [Span, ...Span[]];
}

/** Starts from the first item that is on air at an instant. */
export function anchorAt(at: number): Anchor {
  return { spans: [{ startedAt: at, endsAt: at }] };
}
