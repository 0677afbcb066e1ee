/** By language, then by field: `{ fr: { title: 'Pain du jour' } }`. */
export type SecondTexts = Partial<Record<string, Partial<Record<string, string>>>>;

/** What a field says in another language, if its owner has written that. */
export function secondText(
  { translations }: { translations?: SecondTexts },
  field: string,
  language?: string | null,
): string | undefined {
  // The player takes its content unchecked.
  const text: unknown = language && translations?.[language]?.[field];
  return (typeof text === 'string' && text) || undefined;
}

/** A second text's name among an item's fields, such as `translations.fr.title`. */
export const secondTextName = (language: string, field: string): string =>
  `translations.${language}.${field}`;

export function readSecondTextName(name: string): { language: string; field: string } | undefined {
  const [start, language, field] = name.split('.');
  return start === 'translations' && language && field ? { language, field } : undefined;
}

/** Makes each second text a field of its own, so that two people can change one each. */
export function spreadSecondTexts({
  translations = {},
  ...others
}: {
  translations?: SecondTexts;
}): Record<string, unknown> {
  const texts = Object.entries(translations).flatMap(([language, each = {}]) =>
    Object.entries(each).map(([field, text]) => [secondTextName(language, field), text] as const),
  );
  return { ...others, ...Object.fromEntries(texts) };
}

/** The reverse of `spreadSecondTexts`. */
export function gatherSecondTexts(fields: Record<string, unknown>): Record<string, unknown> {
  const others: Record<string, unknown> = {};
  const translations: Record<string, object> = {};
  for (const [name, value] of Object.entries(fields)) {
    const place = readSecondTextName(name);
    if (!place) others[name] = value;
    else translations[place.language] = { ...translations[place.language], [place.field]: value };
  }
  return Object.keys(translations).length > 0 ? { ...others, translations } : others;
}
