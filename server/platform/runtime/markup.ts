import { Parser } from 'htmlparser2';

const UNSEEN_ELEMENTS = /^(script|style|template)$/;
const BREAKING_ELEMENTS = /^(br|p|div|li|tr|td|h\d)$/;

/** The words that a browser would show. */
export function withoutMarkup(html: string): string {
  let text = '';
  let unseenDepth = 0;
  const onTag = (step: number) => (name: string) => {
    if (UNSEEN_ELEMENTS.test(name)) unseenDepth += step;
    if (BREAKING_ELEMENTS.test(name)) text += ' ';
  };
  const parser = new Parser({
    onopentagname: onTag(1),
    onclosetag: onTag(-1),
    ontext(words) {
      if (unseenDepth === 0) text += words;
    },
  });
  // RSS does not say whether a title is HTML, and "a<b" would open a tag that swallows the rest.
  parser.end(html.replace(/<(?![^<>]*>)/g, '&lt;'));
  return text;
}
