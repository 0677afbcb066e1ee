// Pure edits of the sets of choices. What an edit does not change stays the same object.
import { msg, type Message } from '../core/message.ts';
import { comparableName } from '../core/name.ts';
import { Refusal } from '../core/refusal.ts';
import { withCodes } from './allergen-codes.ts';
import { choicesIn, type Catalogue, type CatalogueProduct } from './catalogue.ts';
import { withOverrides } from './edit-catalogue.ts';
import { withTranslations } from './edit-translations.ts';
import { MAX_CHOICES, MAX_OPTION_SETS } from './limits.ts';
import type { ChoiceChanges, NewOptionSet } from './option-set-schemas.ts';
import type { OptionSetChanges, SetUsers } from './option-set-schemas.ts';
import type { CatalogueChoice, CatalogueOptionSet } from './option-set.ts';
import { requireOptionSet, withChoices } from './product-choices.ts';

/** Gives the new choice at this place in the list an id that nothing in the catalogue has had. */
type NewChoiceId = (place: number) => string;

const invalid = (reason: Message): Refusal => new Refusal('invalid-input', reason);

export function withSets(catalogue: Catalogue, optionSets: CatalogueOptionSet[]): Catalogue {
  const { optionSets: _former, ...rest } = catalogue;
  if (optionSets.length > MAX_OPTION_SETS || choicesIn({ optionSets }).length > MAX_CHOICES) {
    const reason = msg(
      'A catalogue can have at most {sets, number} sets, with {choices, number} choices in all.',
      { sets: MAX_OPTION_SETS, choices: MAX_CHOICES },
    );
    throw new Refusal('limit-reached', reason);
  }
  return optionSets.length > 0 ? { ...rest, optionSets } : rest;
}

function replaced(catalogue: Catalogue, set: CatalogueOptionSet): Catalogue {
  const sets = (catalogue.optionSets ?? []).map((each) => (each.id === set.id ? set : each));
  return withSets(catalogue, sets);
}

function requirePossible({ min, max, choices }: CatalogueOptionSet): void {
  const [ids, names] = [new Set<string>(), new Set<string>()];
  for (const { id, name } of choices) {
    if (ids.has(id) || names.has(comparableName(name)))
      throw invalid(msg('“{name}” is in the set twice.', { name }));
    ids.add(id);
    names.add(comparableName(name));
  }
  if (min > max) throw invalid(msg('The minimum cannot be more than the maximum.'));
  if (min > choices.length) {
    throw invalid(
      msg('Customers cannot pick {min} from {count, plural, one {# choice} other {# choices}}.', {
        min,
        count: choices.length,
      }),
    );
  }
  if (choices.filter(({ isDefault }) => isDefault).length > max) {
    throw invalid(
      msg('At most {max, plural, one {# choice} other {# choices}} can be preselected.', {
        max,
      }),
    );
  }
}

function changedChoice(old: CatalogueChoice, changes: ChoiceChanges): CatalogueChoice {
  const { name = old.name, priceCents = old.priceCents, isDefault = old.isDefault } = changes;
  const translations = withTranslations(old.translations, changes.translations);
  return {
    id: old.id,
    name,
    ...(translations && { translations }),
    priceCents,
    ...(isDefault && { isDefault }),
    ...withCodes(changes.allergens ?? old.allergens),
    soldOut: changes.soldOut ?? old.soldOut,
    overrides: changes.soldOut === undefined ? old.overrides : [],
  };
}

/** Carts, marks and products' surcharges hold a choice's id, so it keeps that wherever it can. */
function changedChoices(
  olds: CatalogueChoice[],
  entries: ChoiceChanges[],
  newId: NewChoiceId,
): CatalogueChoice[] {
  const unclaimed = olds.filter((old) => !entries.some(({ id }) => id === old.id));
  return entries.map((entry, place) => {
    const { id, name = '' } = entry;
    const old = id
      ? olds.find((each) => each.id === id)
      : unclaimed.find((each) => comparableName(each.name) === comparableName(name));
    if (old) return changedChoice(old, entry);
    if (id) throw new Refusal('choice-not-found');
    if (!name) throw invalid(msg('Please give each choice a name.'));
    const plain = { priceCents: 0, allergens: [], soldOut: false, overrides: [] };
    return changedChoice({ id: newId(place), name, ...plain }, entry);
  });
}

function changedSet(
  old: CatalogueOptionSet,
  changes: OptionSetChanges,
  newId: NewChoiceId,
): CatalogueOptionSet {
  const { name = old.name, min = old.min, max = old.max } = changes;
  const translations = withTranslations(old.translations, changes.translations);
  const choices = changes.choices
    ? changedChoices(old.choices, changes.choices, newId)
    : old.choices;
  const { id, version } = old;
  const { hasPriceColumns = old.hasPriceColumns } = changes;
  const set = {
    id,
    version,
    name,
    ...(translations && { translations }),
    min,
    max,
    ...(hasPriceColumns === false && { hasPriceColumns }),
    choices,
  };
  requirePossible(set);
  return set;
}

/** An id that is there already changes nothing, so a resend is harmless. */
export function addOptionSet(
  catalogue: Catalogue,
  id: string,
  details: NewOptionSet,
  newId: NewChoiceId,
): Catalogue {
  const { optionSets = [] } = catalogue;
  if (optionSets.some((set) => set.id === id)) return catalogue;
  const set = changedSet({ id, version: 1, name: '', min: 0, max: 1, choices: [] }, details, newId);
  return withSets(catalogue, [...optionSets, set]);
}

export function requireVersion(catalogue: Catalogue, id: string, version?: number): void {
  const set = requireOptionSet(catalogue, id);
  if (version === undefined || version === set.version) return;
  const reason = msg('Someone else has changed “{name}”. Check it, then save again.', {
    name: set.name,
  });
  throw new Refusal('item-changed', reason);
}

export function changeOptionSet(
  catalogue: Catalogue,
  id: string,
  changes: OptionSetChanges,
  newId: NewChoiceId,
): Catalogue {
  const old = requireOptionSet(catalogue, id);
  const set = changedSet(old, changes, newId);
  // Every set is built by `changedSet`, so equal ones have their fields in one order.
  if (JSON.stringify(set) === JSON.stringify(old)) return catalogue;

  const edited = replaced(catalogue, { ...set, version: old.version + 1 });
  const gone = old.choices.filter((choice) => !set.choices.some((each) => each.id === choice.id));
  const products = catalogue.products.map((product) =>
    gone.some((choice) => product.surcharges?.[choice.id] !== undefined)
      ? withChoices(edited, product)
      : product,
  );
  return { ...edited, products };
}

/** A stale page may name a product that has gone, which is passed over. */
export function changeSetUsers(catalogue: Catalogue, id: string, users: SetUsers): Catalogue {
  requireOptionSet(catalogue, id);
  const [added, removed] = [new Set(users.add), new Set(users.remove)];
  function wantedBy({ id: productId, optionSetIds: had = [] }: CatalogueProduct): string[] {
    const others = had.filter((each) => each !== id);
    if (removed.has(productId)) return others;
    if (!added.has(productId)) return had;
    if (users.isFirst) return [id, ...others];
    return had.includes(id) ? had : [...had, id];
  }
  const products = catalogue.products.map((product) => {
    const optionSetIds = wantedBy(product);
    const isSame = optionSetIds.join() === (product.optionSetIds ?? []).join();
    return isSame ? product : withChoices(catalogue, product, { optionSetIds });
  });
  return { ...catalogue, products };
}

/** Its products stay on sale without it. */
export function removeOptionSet(catalogue: Catalogue, id: string): Catalogue {
  const remove = catalogue.products.map((product) => product.id);
  const others = (catalogue.optionSets ?? []).filter((set) => set.id !== id);
  return withSets(changeSetUsers(catalogue, id, { remove }), others);
}

/** With no shop, in all of them. A mark is no new version, so it spoils nobody's open form. */
export function markChoice(
  catalogue: Catalogue,
  choiceId: string,
  soldOut: boolean,
  shopId?: string,
): Catalogue {
  const isMeant = ({ id }: CatalogueChoice): boolean => id === choiceId;
  const set = catalogue.optionSets?.find(({ choices }) => choices.some(isMeant));
  if (!set) throw new Refusal('choice-not-found');

  function marked(choice: CatalogueChoice): CatalogueChoice {
    if (!shopId) return { ...choice, soldOut, overrides: [] };
    const others = choice.overrides.filter((own) => own.shopId !== shopId);
    const own = soldOut === choice.soldOut ? [] : [{ shopId, soldOut }];
    return withOverrides(choice, [...others, ...own]);
  }
  const choices = set.choices.map((choice) => (isMeant(choice) ? marked(choice) : choice));
  return replaced(catalogue, { ...set, choices });
}
