/** Moves the eye and the focus to an element. It can serve as a `ref`. */
export function bringUp(element: HTMLElement | null | undefined): void {
  element?.focus({ preventScroll: true });
  // The middle is clear of the page's bars.
  element?.scrollIntoView({ block: 'center' });
}
