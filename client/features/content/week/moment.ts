/** The time that the week view is looking at. All its times are wall times in the feed's zone. */
export interface Moment {
  chosen: number;
  now: number;
  /** Nothing has been chosen, so `chosen` keeps up with the clock. */
  isNow: boolean;
  /** With no time, goes back to following the clock. */
  choose: (wallTime?: number) => void;
}
