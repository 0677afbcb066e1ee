// A secret link's token stays in the address, where it outlasts a reload with no storage.
import { isText } from '../guards.ts';
import { createStoredValue } from '../storage/stored-value.ts';

const stored = createStoredValue('screen-token');

export const tokenInAddress = (): string => location.hash.slice(1);

function setInAddress(token?: string): void {
  const page = location.pathname + location.search;
  history.replaceState(history.state, '', token ? `${page}#${token}` : page);
}

/** The browser's own pairing, whichever link is open over it. */
export function storedToken(): string | undefined {
  const token = stored.read();
  return isText(token) ? token : undefined;
}

export function findToken(): string | undefined {
  const linked = tokenInAddress();
  // Opening a link must not cost a browser the pairing that it already has.
  if (linked && !storedToken()) stored.write(linked);
  return linked || storedToken();
}

export function saveToken(token: string): void {
  if (!stored.write(token)) setInAddress(token);
}

export function discardToken(token: string): void {
  if (storedToken() === token) stored.erase();
  setInAddress();
}
