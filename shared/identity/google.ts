export const GOOGLE_START_PATH = '/api/auth/google';
export const GOOGLE_RETURN_PATH = '/auth/google';

const OUTCOMES = ['signed-in', 'newcomer', 'disabled', 'failed'] as const;
export type GoogleOutcome = (typeof OUTCOMES)[number];

/** The page on which a trip to Google ends. */
export function googleReturnPath(outcome: GoogleOutcome, isInPopup = false): string {
  return `${GOOGLE_RETURN_PATH}?outcome=${outcome}${isInPopup ? '&popup' : ''}`;
}

export function readGoogleOutcome(value: unknown): GoogleOutcome {
  return OUTCOMES.find((outcome) => outcome === value) ?? 'failed';
}
