/** Whether touching a field is sure to bring up the system’s keyboard. An iPad passes for a Mac. */
export function hasOwnKeyboard({
  userAgent,
  maxTouchPoints,
}: Pick<Navigator, 'userAgent' | 'maxTouchPoints'>): boolean {
  if (/Android|iPhone|iPad|CrOS/.test(userAgent)) return true;
  return userAgent.includes('Macintosh') && maxTouchPoints > 1;
}
