import { topDialog } from '../dialogs/dialog.tsx';
import './press-guard.css';

/** What systems count as a double click. It is also about as long as a person needs to react. */
const PAUSE_MS = 500;
/** A dialog closes only once its request is answered, and an impatient second tap may come then. */
const WATCH_MS = 5000;
/** What comes up by itself has to be noticed first. */
const UNEXPECTED_PAUSE_MS = 700;

/**
 * Keeps a press from landing on a control that it was not meant for. A button that stays where it
 * is but changes its meaning, such as Continue, needs the attribute `data-single-press`,
 * unless it is a toggle.
 */
export function guardPresses(): void {
  let watchLastPress: (() => void) | undefined;

  addEventListener('click', (event) => {
    // The target may be an icon that the click has already taken out of its button.
    const control = event.composedPath().find(isControl);
    // A click made with the keyboard has no count, and no place on the screen.
    if (!control || event.detail === 0) return;
    watchLastPress = watchPress(control, event);
    watchLastPress();
  });

  // Whoever scrolls takes aim anew. A touch that becomes a scroll is a cancelled pointer.
  for (const type of ['wheel', 'pointercancel']) {
    addEventListener(type, () => (watchLastPress = undefined), { passive: true });
  }

  new MutationObserver((changes) => {
    watchLastPress?.();
    // The style sheet pauses the elements that follow each of these too.
    for (const first of new Set(changes.map(firstShifted))) {
      if (first) markFor(first, 'data-shifted', PAUSE_MS);
    }
  }).observe(document.body, { childList: true, subtree: true });
}

/** Makes an element that has just appeared or moved ignore presses. It can serve as a `ref`. */
export function pausePresses(element: Element | null, milliseconds = UNEXPECTED_PAUSE_MS): void {
  if (element) markFor(element, 'data-paused', milliseconds);
}

/** Gives an element an attribute for a while. Marking it again starts the time afresh. */
function markFor(element: Element, attribute: string, milliseconds: number): void {
  const stamp = String(performance.now());
  element.setAttribute(attribute, stamp);
  setTimeout(() => {
    if (element.getAttribute(attribute) === stamp) element.removeAttribute(attribute);
  }, milliseconds);
}

function isControl(target: EventTarget): target is Element {
  return target instanceof Element && target.matches('button, a, [role="menuitem"]');
}

/** Returns a check, which covers the place of the press once something else has come to be there. */
function watchPress(control: Element, { clientX, clientY }: MouseEvent): () => void {
  const cover = document.createElement('div');
  cover.className = 'press-cover';
  // Only a popover is drawn above an open dialog or menu.
  cover.popover = 'manual';
  Object.assign(cover.style, { left: `${clientX}px`, top: `${clientY}px` });
  cover.addEventListener('mousedown', (event) => event.preventDefault());
  let endsAt = performance.now() + WATCH_MS;
  let isCovered = false;

  return () => {
    if (performance.now() >= endsAt) return;
    if (!isCovered) {
      const isStillThere = control.contains(document.elementFromPoint(clientX, clientY));
      if (isStillThere && !control.matches('[data-single-press], [aria-pressed]')) return;
      isCovered = true;
      endsAt = performance.now() + PAUSE_MS;
      setTimeout(() => {
        endsAt = 0;
        cover.remove();
      }, PAUSE_MS);
    }
    // Outside the top dialog, the cover would be inert and let presses through.
    const parent = topDialog() ?? document.body;
    if (cover.parentNode === parent) return;
    parent.append(cover);
    // Safari before 17 has no popovers, and the cover's own styles have to do.
    if ('showPopover' in cover) cover.showPopover();
  };
}

/** Rows shift when one comes or goes before them, and a whole page does when a warning does. */
function firstShifted({
  nextSibling,
  addedNodes,
  removedNodes,
}: MutationRecord): Element | undefined {
  if (!(nextSibling instanceof Element)) return undefined;
  const isWarning = (node: Node): boolean => node instanceof Element && node.role === 'alert';
  const isShifted =
    nextSibling.matches('li, tr') || [...addedNodes, ...removedNodes].some(isWarning);
  return isShifted ? nextSibling : undefined;
}
