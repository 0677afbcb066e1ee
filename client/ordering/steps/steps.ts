export interface Step {
  /** The products of this group are offered. The review step has none. */
  group?: string;
  /** Short, for the list of steps. */
  label: string;
  title: string;
}

export const REVIEW_STEP: Step = { label: 'Review', title: 'Review and checkout' };
