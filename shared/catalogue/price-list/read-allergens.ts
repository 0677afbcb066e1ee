import { msg } from '../../core/message.ts';
import { isRemark, MAY_CONTAIN } from '../allergens.ts';
import { MAX_ALLERGENS } from '../limits.ts';
import type { Questions } from './questions.ts';
import { quote, unreadable, vocabulary, wordKey } from './words.ts';

const remarkIn = vocabulary({
  nothing: `none no n na nil nothing 0 false noneknown nonedeclared notapplicable keine nein aucun
    aucune neant rien geen ninguno ninguna nada nessuno gf df vg ve vegan vegetarian vegetarisch`,
  unknown:
    'yes y x true ja oui si tbc tbd tba unknown askstaff seelabel various unbekannt ka inconnu desconocido',
});

// Each of these holds until the next, or to the end of the sentence.
const OPENING = new RegExp(
  `^(?:${[
    /(?<traces>(?:(?:may|might|can|could) (?:also )?contain|kann(?: (?:spuren )?enthalten)?|peut contenir|puede contener)(?: traces?(?: of)?| spuren von| des traces de| trazas de)?|(?:contains |contient des )?traces?(?: of| de)?|(?:contiene )?trazas(?: de)?|(?:enthält )?spuren(?: von)?)/,
    /(?<absent>no contiene|(?:ne contient )?pas de|exempte? de|libre de|exent[oa] de|no|free (?:from|of)|without|does not contain|contains no|(?:enthält )?keine?|frei von|ohne|sans|zonder|sin|senza)/,
    /contains?|allergens?|enthält|contient|bevat|contiene/,
  ]
    .map(({ source }) => source)
    .join('|')})(?::| |$)`,
  'iu',
);
const ABSENT_ENDING = /^\(?[^(]*(?:free|frei|vrij)[)!*]*$/i;
const TRACE_ENDING = / (?:traces?|may contain|spuren|trazas)$/i;
/** These start an item even where no comma does: `Gluten may contain nuts`. */
const UNMARKED_OPENING = / (?:but |and )?(?=(?:may|might) (?:also )?contain )| but /gi;

interface Item {
  name: string;
  /** `doubtful` shares a sentence with something absent, which may or may not cover it. */
  kind: 'contained' | 'trace' | 'absent' | 'doubtful' | 'unclear';
}

function itemsIn(sentence: string): Item[] {
  let opened: Item['kind'] | undefined;
  const items = sentence.split(/[,、，]| \/ /).map((text) => {
    const opening = OPENING.exec(text.trim());
    const { traces, absent } = opening?.groups ?? {};
    if (absent) opened = 'doubtful';
    else if (opening) opened = traces ? 'trace' : 'contained';
    const rest = text.trim().slice(opening?.[0].length).trim();
    // This ends `Kann Senf enthalten` and `Senf enthalten` alike. What follows it is no trace.
    const written = rest.replace(/ enthalten$/i, '');
    const kind = opened;
    if (written !== rest && opened === 'trace') opened = undefined;
    const name = written.replace(TRACE_ENDING, '');
    // As in `Contains milk and is gluten free`, or `Gluten-free option`.
    const isMixed = opening && (absent ? / contains? /i : / and .*free$/i).test(name);
    if (isMixed || /\boption|on request/i.test(name)) return { name, kind: 'unclear' as const };
    if (absent || ABSENT_ENDING.test(name)) return { name, kind: 'absent' as const };
    return { name, kind: name === written ? kind : ('trace' as const) };
  });
  // In `Gluten, dairy free`, the last word may be meant for both.
  const lastFree = items.findLastIndex(({ name }) => ABSENT_ENDING.test(name));
  return items.map(({ name, kind }, place) => ({
    name,
    kind: kind ?? (place < lastFree ? 'doubtful' : 'contained'),
  }));
}

/** What a product contains, then its traces. What a cell says that it lacks is no allergen. */
export function readAllergens(cell: string, row: number, questions: Questions): string[] {
  // Dots and brackets end a sentence, so abbreviations and lone words lose theirs first.
  const items = cell
    .replace(/[^\S\n]+/g, ' ')
    .replaceAll(' :', ':')
    .replace(/\b(traces) d['’]/gi, '$1 de ')
    .replace(/\b(n|k)\. ?a\b\.?/gi, '$1a')
    .replace(/\bo\. ?(?=allergene)/gi, 'ohne ')
    .replace(/ ?\((traces?|may contain|spuren|trazas)\)/gi, ' $1.')
    .replace(
      /\(((?:may|might|contains|traces?|kann|enthält|spuren|peut|puede|trazas)\b[^()]*)\)/gi,
      '.$1.',
    )
    .replace(UNMARKED_OPENING, '.')
    .split(/[;|\n]|\.(?!\d)| [-–] /)
    .flatMap(itemsIn)
    .filter(({ name, kind }) => kind !== 'absent' && !/^[-–—]?$/.test(name))
    .filter(({ name }) => remarkIn(name) !== 'nothing');
  if (
    items.some(
      ({ name, kind }) =>
        kind === 'unclear' || isRemark(name) || !wordKey(name) || remarkIn(name) === 'unknown',
    )
  ) {
    throw unreadable(
      msg('{cell} does not say plainly which allergens. List them, or write “none”.', {
        cell: quote(cell),
      }),
    );
  }

  const named = (...kinds: Item['kind'][]): string[] => [
    ...new Set(items.flatMap(({ name, kind }) => (kinds.includes(kind) ? name : []))),
  ];
  const doubtful = named('doubtful').slice(0, MAX_ALLERGENS).join(', ');
  const answer =
    doubtful &&
    questions.insist({
      topic: 'allergen',
      row,
      text: msg('Does {cell} mean that the product contains {allergens}?', {
        cell: quote(cell),
        allergens: quote(doubtful),
      }),
      choices: { contains: msg('Yes, it contains that'), free: msg('No, it is free of that') },
    });
  return [
    ...(answer === 'contains' ? named('contained', 'doubtful') : named('contained')),
    ...named('trace').map((name) => MAY_CONTAIN + name),
  ];
}
