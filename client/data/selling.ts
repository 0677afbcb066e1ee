/** Whether the pages and controls for selling are shown. */
export function useSelling(): boolean {
  return true;
}
