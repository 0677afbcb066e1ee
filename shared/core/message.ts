import compile from 'icu-minify/compile';
import format, { type CompiledMessage, type FormatOptions } from 'icu-minify/format';

/**
 * English in ICU format, which is also the key of its translations. `verb|Order` has a context, to
 * tell it from the noun. A browser's build has compiled it already, so that no page loads a parser.
 */
type Source = string | [text: string, compiled: CompiledMessage];

export type Values = Record<string, string | number | Message>;

/** Something to say, in no language yet. */
export interface Message {
  source: Source;
  values?: Values;
}

/** Only a literal can be found and translated, and nobody's own text is ever read as a pattern. */
export type Written<Text extends string, Given = Values> = string extends Text
  ? never
  : Text extends `${string}${'{' | '<'}${string}`
    ? [text: Text, values: Given]
    : [text: Text, values?: Given];

/** What stands in for the tags of a message, as in `Open <b>{address}</b>`. */
export type RichValues<Part> = Record<
  string,
  Values[string] | ((inner: (string | Part)[]) => Part)
>;

export interface Translate {
  <Text extends string>(...written: Written<Text> | [message: Message]): string;
  parts: <Part>(source: Source, values: RichValues<Part>) => (string | Part)[];
  /** Such as `de`. */
  language: string;
  /** Such as `de-AT`, for dates and numbers. */
  locale: string;
}

/** One language's compiled messages, by their English. */
export type Translations = Partial<Record<string, CompiledMessage>>;

export const CONTEXT = /^([a-z ]+)\|/;

const OPTIONS: FormatOptions = {
  formatters: {
    getDateTimeFormat: (...args) => new Intl.DateTimeFormat(...args),
    getNumberFormat: (...args) => new Intl.NumberFormat(...args),
    getPluralRules: (...args) => new Intl.PluralRules(...args),
  },
};

/** For a constant, or where the reader's language is not known yet. `t(message)` words it later. */
/* @__NO_SIDE_EFFECTS__ */
export function msg<Text extends string>(...written: Written<Text> | [message: Message]): Message {
  const [source, values] = written as [Source | Message, Values?];
  return typeof source === 'object' && 'source' in source ? source : { source, values };
}

/** Text that needs no translation: a name, or a sentence that the server has worded. */
export const verbatim = (text: string): Message => msg('{text}', { text });

export const languageOf = (locale: string): string => locale.replace(/-.*/, '');

const compiledEnglish = new Map<string, CompiledMessage>();

function inEnglish(source: Source): CompiledMessage {
  if (typeof source !== 'string') return source[1];
  const compiled = compiledEnglish.get(source) ?? compile(source.replace(CONTEXT, ''));
  compiledEnglish.set(source, compiled);
  return compiled;
}

export function createTranslate(locale: string, translations: Translations = {}): Translate {
  function parts<Part>(source: Source, values: RichValues<Part> = {}): (string | Part)[] {
    const message = translations[typeof source === 'string' ? source : source[0]];
    const worded: Record<string, Exclude<RichValues<Part>[string], Message>> = {};
    for (const [name, value] of Object.entries(values))
      worded[name] = typeof value === 'object' ? t(value) : value;
    const result = format<Part>(message ?? inEnglish(source), locale, worded, OPTIONS);
    return Array.isArray(result) ? result : [result];
  }

  function t<Text extends string>(...written: Written<Text> | [message: Message]): string {
    const { source, values = {} } = msg<Text>(...written);
    return parts<string>(source, values).join('');
  }

  return Object.assign(t, { parts, language: languageOf(locale), locale });
}

export const ENGLISH = createTranslate('en');
