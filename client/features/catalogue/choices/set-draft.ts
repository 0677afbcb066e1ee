import { nanoid } from 'nanoid';
import { idsOf } from '#shared/catalogue/catalogue.ts';
import { newOptionSetSchema, type NewOptionSet } from '#shared/catalogue/option-set-schemas.ts';
import type { Choice, OptionSet } from '#shared/catalogue/option-set.ts';
import { priceText } from '#shared/catalogue/read-price.ts';
import type { Currency } from '#shared/core/money.ts';
import { comparableName } from '#shared/core/name.ts';
import { parse } from '#shared/core/parse.ts';
import { allergenDraftOf, allergensOf, changedAllergens } from '../dialogs/allergen-draft.ts';
import { rebasedAllergens, type AllergenDraft } from '../dialogs/allergen-draft.ts';
import { follower, mergedInOrder, retyped, type Texts } from '../dialogs/merge.ts';
import { checkedSurcharge } from '../reading.ts';

/** The minimums and maximums that have plain names, and any other. */
export const RULES = ['one', 'optional', 'any', 'other'] as const;
export type Rule = (typeof RULES)[number];

export interface Named {
  name: string;
  /** By language. */
  secondNames: Texts;
}

export interface ChoiceDraft extends Named, AllergenDraft {
  /** The form's own, until the choice is saved. */
  id: string;
  price: string;
  isDefault: boolean;
}

/** The fields of a set's form, as typed. `min` and `max` count only under the rule `other`. */
export interface SetDraft extends Named {
  rule: Rule;
  min: string;
  max: string;
  hasPriceColumns: boolean;
  choices: ChoiceDraft[];
}

export function ruleOf({ min, max, choices }: OptionSet): Rule {
  if (max === 1) return min === 1 ? 'one' : 'optional';
  return min === 0 && max >= choices.length ? 'any' : 'other';
}

export const newChoice = (fields: Partial<ChoiceDraft> = {}): ChoiceDraft => ({
  id: nanoid(),
  name: '',
  secondNames: {},
  price: '',
  isDefault: false,
  ...allergenDraftOf([]),
  ...fields,
});

export const newSetDraft = (fields: Partial<SetDraft> = {}): SetDraft => ({
  name: '',
  secondNames: {},
  rule: 'one',
  min: '1',
  max: '2',
  hasPriceColumns: true,
  choices: [newChoice(), newChoice()],
  ...fields,
});

const namesOf = ({ name, translations = {} }: Pick<Choice, 'name' | 'translations'>): Named => ({
  name,
  secondNames: Object.fromEntries(
    Object.entries(translations).map(([language, texts]) => [language, texts.name]),
  ),
});

export const setDraftOf = (set: OptionSet, currency: Currency): SetDraft => ({
  ...namesOf(set),
  rule: ruleOf(set),
  min: String(set.min),
  max: String(set.max),
  hasPriceColumns: set.hasPriceColumns ?? true,
  choices: set.choices.map((choice) => ({
    id: choice.id,
    ...namesOf(choice),
    price: choice.priceCents ? priceText(choice.priceCents, currency) : '',
    isDefault: choice.isDefault ?? false,
    ...allergenDraftOf(choice.allergens),
  })),
});

const rebasedNames = (draft: Named, old: Named, fresh: Named): Named => ({
  name: follower(draft, old, fresh)('name'),
  secondNames: { ...fresh.secondNames, ...retyped(old.secondNames, draft.secondNames) },
});

function rebasedChoice(draft: ChoiceDraft, old: ChoiceDraft, fresh: ChoiceDraft): ChoiceDraft {
  const follow = follower(draft, old, fresh);
  return {
    id: fresh.id,
    ...rebasedNames(draft, old, fresh),
    price: follow('price'),
    isDefault: follow('isDefault'),
    ...rebasedAllergens(draft, old, fresh),
  };
}

const withId = ({ choices }: Pick<SetDraft, 'choices'>, id: string): ChoiceDraft | undefined =>
  choices.find((choice) => choice.id === id);

/** The form after a colleague's change from `old` to `fresh`. What has been typed in it stays. */
export function rebasedSet(draft: SetDraft, old: SetDraft, fresh: SetDraft): SetDraft {
  // Two people may add the same choice. So may one, whose save was heard but never answered.
  const added = fresh.choices.filter(({ id }) => !withId(old, id));
  const choices = draft.choices.map((choice) => {
    const twin = added.find(({ name }) => comparableName(name) === comparableName(choice.name));
    return twin && !withId(old, choice.id) ? { ...choice, id: twin.id } : choice;
  });
  const follow = follower(draft, old, fresh);
  const order = mergedInOrder(idsOf(old.choices), idsOf(choices), idsOf(fresh.choices));
  return {
    ...rebasedNames(draft, old, fresh),
    rule: follow('rule'),
    min: follow('min'),
    max: follow('max'),
    hasPriceColumns: follow('hasPriceColumns'),
    choices: [...new Set(order)].flatMap((id) => {
      const [mine, theirs] = [withId({ choices }, id), withId(fresh, id)];
      if (mine && theirs) return rebasedChoice(mine, withId(old, id) ?? newChoice(), theirs);
      return mine ?? theirs ?? [];
    }),
  };
}

const translationsOf = ({ secondNames }: Named): object =>
  Object.fromEntries(Object.entries(secondNames).map(([language, name]) => [language, { name }]));

/** Throws a `Refusal` that says what is wrong. A row that was never filled in is left out. */
export function setDetailsOf(draft: SetDraft, currency: Currency, saved?: OptionSet): NewOptionSet {
  const choices = draft.choices.flatMap((choice) => {
    const { name, price, isDefault } = choice;
    const id = saved?.choices.find((each) => each.id === choice.id)?.id;
    if (!id && !name.trim() && !price.trim() && allergensOf(choice).length === 0) return [];
    const allergens = id ? changedAllergens(choice) : allergensOf(choice);
    const priceCents = checkedSurcharge(name, price, currency) ?? 0;
    return { id, name, translations: translationsOf(choice), priceCents, isDefault, allergens };
  });
  const [min, max] = {
    one: [1, 1],
    optional: [0, 1],
    any: [0, Math.max(2, choices.length)],
    other: [Number(draft.min), Number(draft.max)],
  }[draft.rule];
  const translations = translationsOf(draft);
  const { name, hasPriceColumns } = draft;
  return parse(newOptionSetSchema, { name, translations, min, max, hasPriceColumns, choices });
}
