/** Runs in the page. What is wrong in each box, and the texts that it shows. */
export function inspectBoxes({ boxes, isLong = false }) {
  // On a full-HD screen, less a little for rounding.
  const SMALLEST_TEXT_PX = 19.5;
  const SMALLEST_KEPT_PX = 14.5;
  const SMALLEST_CODE_PX = 139;

  const isWithin = (inner, outer, slack = 1) =>
    inner.left >= outer.left - 2 &&
    inner.right <= outer.right + 2 &&
    inner.top >= outer.top - slack &&
    inner.bottom <= outer.bottom + slack;
  const meet = (one, other) =>
    one.left < other.right &&
    other.left < one.right &&
    one.top < other.bottom &&
    other.top < one.bottom;

  function textsIn(box) {
    const walker = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) {
      const element = walker.currentNode.parentElement!;
      const range = document.createRange();
      range.selectNode(walker.currentNode);
      const words = walker.currentNode.textContent!.trim().replaceAll('\u00ad', '');
      if (!words || range.getClientRects().length === 0) continue;
      const style = getComputedStyle(element);
      const canvas = element.closest<HTMLElement>('[data-shape]')!;
      const px =
        (parseFloat(style.fontSize) * canvas.getBoundingClientRect().width) / canvas.offsetWidth;
      // These end in an ellipsis, on purpose.
      const isShortened = style.webkitLineClamp !== 'none' || style.textOverflow === 'ellipsis';
      const rectangle = (isShortened ? element : range).getBoundingClientRect();
      texts.push({ element, words, px, rectangle });
    }
    return texts;
  }

  function isClipped({ element, px, rectangle }, box) {
    for (let outer = element; outer !== box.parentElement; outer = outer.parentElement) {
      const isBound = getComputedStyle(outer).overflow === 'hidden' || 'omits' in outer.dataset;
      // A font's box is taller than a tight line.
      if (isBound && !isWithin(rectangle, outer.getBoundingClientRect(), px * 0.3)) return true;
    }
    return false;
  }

  return [...document.querySelectorAll('[data-box]')].map((box, index) => {
    const {
      name,
      width,
      height,
      panels = [{ x: 0, y: 0, width: 100, height: 100 }],
    } = boxes[index];
    const texts = textsIn(box);
    const { left, top } = box.getBoundingClientRect();
    const isOnOnePanel = (rectangle) =>
      panels.some((panel) =>
        isWithin(
          rectangle,
          new DOMRect(
            left + (panel.x * width) / 100,
            top + (panel.y * height) / 100,
            (panel.width * width) / 100,
            (panel.height * height) / 100,
          ),
        ),
      );
    const faults = texts.flatMap((text) => [
      // Long words, or words in two languages, shrink further before any are left out.
      ...(text.px <
      (isLong && text.element.closest('[data-omits]') ? SMALLEST_KEPT_PX : SMALLEST_TEXT_PX)
        ? [`${Math.round(text.px)} px: ${text.words.slice(0, 20)}`]
        : []),
      ...(isClipped(text, box) ? [`clipped: ${text.words.slice(0, 20)}`] : []),
    ]);

    const code = box.querySelector('svg[role=img]')?.getBoundingClientRect();
    if (code) {
      if (!isOnOnePanel(code)) faults.push('the code is not within one panel');
      if (code.width < SMALLEST_CODE_PX) faults.push('the code is too small');
      if (texts.some(({ rectangle }) => meet(rectangle, code))) faults.push('the code covers text');
    }
    const split = texts
      .filter(({ rectangle }) => !isOnOnePanel(rectangle))
      .map(({ words }) => words);
    return { name, faults, split, hasCode: Boolean(code), words: texts.map(({ words }) => words) };
  });
}
