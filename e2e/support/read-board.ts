/** What a board shows within the window. Names are measured as on a full-HD screen. */
export function read(board) {
  const isSeen = ({ left, right, top, bottom, width }) =>
    width > 0 && right > 0 && left < innerWidth && bottom > 0 && top < innerHeight;
  const isWithin = (inner, outer) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1;
  const seen = (selector) =>
    [...board.querySelectorAll(selector)].filter((each) => isSeen(each.getBoundingClientRect()));

  const cut = [];
  const texts = document.createTreeWalker(board, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const box = range.getBoundingClientRect();
    const frames = [new DOMRect(0, 0, innerWidth, innerHeight), board.getBoundingClientRect()];
    if (isSeen(box) && !frames.every((frame) => isWithin(box, frame)))
      cut.push(texts.currentNode.textContent);
  }
  const toFullHd = 1920 / Math.max(innerWidth, innerHeight);
  const rows = seen('li').map((row) => {
    const name = row.querySelector('bdi:not(header *), s');
    const scale = (row.getBoundingClientRect().width / row.offsetWidth) * toFullHd;
    const { left, top } = name.getBoundingClientRect();
    return {
      name: name.textContent,
      px: parseFloat(getComputedStyle(name).fontSize) * scale,
      left,
      top,
    };
  });
  const marks =
    seen('sup')
      .map(({ textContent }) => textContent)
      .join()
      .match(/[^,]+/g) ?? [];
  const explained = seen('dt').map(({ textContent }) => textContent);
  return { cut, rows, unexplained: marks.filter((mark) => !explained.includes(mark)) };
}
