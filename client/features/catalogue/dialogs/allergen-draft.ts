import { t } from '#client/ui/language/t.ts';
import { allergenKey, codeOf, withCodes } from '#shared/catalogue/allergen-codes.ts';
import { allergenName, ALLERGENS, isTrace, MAY_CONTAIN } from '#shared/catalogue/allergens.ts';
import { namedAllergens, type Allergen } from '#shared/catalogue/allergens.ts';
import { ENGLISH } from '#shared/core/message.ts';
import { merged } from './merge.ts';

/** The allergen fields of a product or a choice, as typed. */
export interface AllergenDraft {
  commonAllergens: Allergen[];
  otherAllergens: string;
  traces: string;
  /** As they were saved, so that a tick does not respell `Soy` or `Senf`. */
  savedAllergens: string[];
}

const isAmong = (names: string[], name: string): boolean =>
  names.some((each) => allergenKey(each) === allergenKey(name));

export const allergenDraftOf = (allergens: string[]): AllergenDraft => ({
  savedAllergens: allergens,
  commonAllergens: ALLERGENS.filter((each) => isAmong(allergens, each)),
  otherAllergens: allergens.filter((each) => !isTrace(each) && !codeOf(each)).join(', '),
  traces: namedAllergens(t, withCodes(allergens.filter(isTrace)))
    .map((each) => each.name)
    .join(', '),
});

const namesIn = (text: string): string[] =>
  text.split(/[,、，]/).flatMap((each) => each.trim() || []);

export function rebasedAllergens(
  draft: AllergenDraft,
  old: AllergenDraft,
  fresh: AllergenDraft,
): AllergenDraft {
  const mergeText = (field: 'otherAllergens' | 'traces'): string =>
    old[field] === fresh[field]
      ? draft[field]
      : merged(namesIn(old[field]), namesIn(draft[field]), namesIn(fresh[field]), allergenKey).join(
          ', ',
        );
  return {
    commonAllergens: merged(old.commonAllergens, draft.commonAllergens, fresh.commonAllergens),
    otherAllergens: mergeText('otherAllergens'),
    traces: mergeText('traces'),
    savedAllergens: fresh.savedAllergens,
  };
}

// People repeat the field's label in it.
const TRACE_LABEL =
  /^(?:may contain|kann(?: enthalten)?|peut contenir|puede contener)[\s:]+| enthalten$/gi;

/** The list that the form's three allergen fields make. */
export function allergensOf(draft: AllergenDraft): string[] {
  const { commonAllergens, otherAllergens, traces, savedAllergens } = draft;
  const asSaved = (entry: string): string =>
    savedAllergens.find((saved) => isAmong([saved], entry)) ?? entry;
  const ticked = commonAllergens.map((allergen) => asSaved(allergenName(ENGLISH, allergen)));
  // The field shows standard traces in the person's language, which may be one that has no vocabulary.
  const mayContain = namesIn(traces).map((typed) => {
    const name = typed.replace(TRACE_LABEL, '');
    const standard = ALLERGENS.find(
      (each) => t.language !== 'en' && allergenName(t, each) === name,
    );
    return standard ? asSaved(MAY_CONTAIN + standard) : MAY_CONTAIN + name;
  });
  // Typing `Soy` respells a ticked `Soya`.
  const others = namesIn(otherAllergens).filter(
    (typed) => !ticked.some((each) => each.toLowerCase() === typed.toLowerCase()),
  );
  return [...ticked.filter((each) => !isAmong(others, each)), ...others, ...mayContain].filter(
    (each, index, all) => !isAmong(all.slice(0, index), each),
  );
}

/** The list, if it is no longer the one that was saved. */
export function changedAllergens(draft: AllergenDraft): string[] | undefined {
  const [before, now] = [allergensOf(allergenDraftOf(draft.savedAllergens)), allergensOf(draft)];
  return before.join('\n') === now.join('\n') ? undefined : now;
}
