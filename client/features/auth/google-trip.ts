import {
  GOOGLE_START_PATH,
  readGoogleOutcome,
  type GoogleOutcome,
} from '#shared/identity/google.ts';

// A channel works even when Google's pages have cut the popup off from its opener.
const CHANNEL = 'google-sign-in';
const RETURN_PATH_KEY = 'return-path-after-google';
const WATCH_MS = 300;

/** Sends the user to Google in a popup, or in this tab if that is blocked. Ends when it closes. */
export function visitGoogle(returnPath = ''): Promise<void> {
  // History state does not survive a redirect through another site.
  sessionStorage.setItem(RETURN_PATH_KEY, returnPath);

  const popup = window.open(`${GOOGLE_START_PATH}?popup`, CHANNEL, 'popup,width=480,height=640');
  if (!popup) {
    location.assign(GOOGLE_START_PATH);
    // Someone who comes back with the Back button must not find the page still busy.
    return new Promise((resolve) => addEventListener('pagehide', () => resolve(), { once: true }));
  }

  return new Promise((resolve) => {
    const watch = setInterval(() => {
      if (!popup.closed) return;
      clearInterval(watch);
      resolve();
    }, WATCH_MS);
  });
}

export function returnPathAfterGoogle(): string | undefined {
  return sessionStorage.getItem(RETURN_PATH_KEY) || undefined;
}

export function reportFromPopup(outcome: GoogleOutcome): void {
  new BroadcastChannel(CHANNEL).postMessage(outcome);
}

/** Returns the function that stops listening. */
export function listenToPopup(onOutcome: (outcome: GoogleOutcome) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.addEventListener('message', ({ data }) => onOutcome(readGoogleOutcome(data)));
  return () => channel.close();
}
