const SOFT_HYPHEN = '\u00ad';
const LONG_WORD = /[a-zß-öø-ÿœ\u00ad]{14,}/gi;
const VOWEL = '[aeiouyà-æè-ïò-öù-üœ]';
/** Consonants that begin a syllable together. */
const ONSET = 'sch[lmnrw]?|[cpt]h|ck|qu|st[r]?|[bdfgkp]r|[bfp]l|[b-df-hj-np-tv-xzßçñ]';
const SYLLABLE = new RegExp(`(?:${ONSET})${VOWEL}`, 'gi');
const SHORTEST_PIECE = 4;

/**
 * Offers breaks in very long words, before a syllable. Televisions have no dictionaries for it, and
 * German's is larger than the whole player, so this rule of thumb is sometimes a letter out.
 */
export function hyphenate(text: string): string {
  return text.replace(LONG_WORD, (word) =>
    word.includes(SOFT_HYPHEN)
      ? word
      : word.replace(SYLLABLE, (start: string, at: number) =>
          Math.min(at, word.length - at) < SHORTEST_PIECE ? start : SOFT_HYPHEN + start,
        ),
  );
}

/** Lets an element's long words break with a hyphen, and says whether it has any. */
export function allowHyphens(element: HTMLElement): boolean {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode())
    node.nodeValue = hyphenate(node.nodeValue ?? '');
  element.style.hyphens = 'manual';
  return element.textContent.includes(SOFT_HYPHEN);
}
