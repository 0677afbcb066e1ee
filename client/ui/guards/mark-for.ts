/** Gives an element an attribute for a while. Marking it again starts the time afresh. */
export function markFor(element: Element, attribute: string, milliseconds: number): void {
  const stamp = String(performance.now());
  element.setAttribute(attribute, stamp);
  setTimeout(() => {
    if (element.getAttribute(attribute) === stamp) element.removeAttribute(attribute);
  }, milliseconds);
}
