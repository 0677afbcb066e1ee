// What the history's sentences have in common.
import { languageName } from '../core/language-name.ts';
import type { Translate } from '../core/message.ts';

export type T = Translate;

// Things are given by the names that they had at the time.
export type Names<Name extends string> = Record<Name, string>;
export type FromTo<Value = string> = Record<'from' | 'to', Value>;
export type Shop = Names<'shop'>;
export type Language = Names<'language'>;

export const named = (t: T, p: Language): Language => ({
  ...p,
  language: languageName(t, p.language),
});
