import { z } from 'zod';
import { fault } from '../core/parse.ts';
import { isBlank, textSchema } from '../core/text.ts';
import { DESCRIPTORS, type ContentType } from './content.ts';
import { MAX_SECOND_LANGUAGES } from './limits.ts';
import { bodySchema, SCHEMA_PARTS, titleSchema, type SchemaParts } from './schema-parts.ts';
import type { SecondTexts } from './second-texts.ts';

/** A second text has the limits of the first, but is never required. */
const OPTIONAL_PARTS: SchemaParts = {
  ...SCHEMA_PARTS,
  title: () => titleSchema(),
  body: () => bodySchema(),
  text: (label, limit) => textSchema(label, limit),
};

/** Without blanks and in one order, so that equal texts compare as equal. */
function tidy(translations: SecondTexts): SecondTexts {
  const languages = Object.keys(translations).sort();
  return Object.fromEntries(
    languages.flatMap((language) => {
      const texts = Object.entries(translations[language] ?? {});
      const written = texts.filter(([, text = '']) => !isBlank(text));
      return written.length > 0 ? [[language, Object.fromEntries(written)]] : [];
    }),
  );
}

/** Only a server knows its languages, so any code passes here. */
export function secondTextsSchema(
  type: ContentType,
): z.ZodOptional<z.ZodType<SecondTexts, SecondTexts>> {
  const { schema, secondTexts = [] } = DESCRIPTORS[type];
  const names: readonly string[] = secondTexts;
  const fields = Object.entries(schema(OPTIONAL_PARTS)).filter(([name]) => names.includes(name));
  const texts = z.strictObject(Object.fromEntries(fields)).partial() as z.ZodType<
    SecondTexts[string],
    SecondTexts[string]
  >;
  const translations = z
    .record(
      z.string().regex(/^[a-z]{2,3}$/),
      texts,
      fault('Second texts are listed by the code of their language, such as fr.'),
    )
    .overwrite(tidy)
    .refine(
      (all) => Object.keys(all).length <= MAX_SECOND_LANGUAGES,
      fault('An item can have second texts in at most {limit} languages.', {
        limit: MAX_SECOND_LANGUAGES,
      }),
    );
  return translations.optional().describe('Second texts, by language.');
}

/** The `translations` field, for a type that has second texts. */
export function secondTextsShape(type: ContentType): z.ZodRawShape {
  return DESCRIPTORS[type].secondTexts?.length ? { translations: secondTextsSchema(type) } : {};
}
