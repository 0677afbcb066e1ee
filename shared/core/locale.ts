import { languageOf, type Translate } from './message.ts';

// Scripts, variants and extensions are dropped. `Intl` throws on a tag that is not well formed.
const TAG = /^([a-z]{2,3})(?:-[a-z]{4})?(?:-([a-z]{2}|\d{3}))?(?:-|$)/i;

/** Each tag as a language and its region, or as '' if it is not well formed. */
export function localesIn(tags: readonly string[]): string[] {
  return tags
    .map((tag) => TAG.exec(tag) ?? [])
    .map(
      ([, language = '', region]) =>
        language.toLowerCase() + (region ? `-${region.toUpperCase()}` : ''),
    );
}

/** The language, with the region that the first of these tags gives it: `de` may become `de-AT`. */
export function withRegion(language: string, tags: readonly string[]): string {
  return localesIn(tags).find((locale) => locale.startsWith(`${language}-`)) ?? language;
}

/** Browsers add `en-US` behind any other language, which is no wish for its clock and calendar. */
function isOutsideAmerica(wishes: readonly string[]): boolean {
  const first = localesIn(wishes).find((locale) => locale !== '' && locale !== 'en');
  return !first?.endsWith('-US');
}

/** The first of a reader's wishes that is among the languages, or else English. */
export function pickLocale(wishes: readonly string[], languages: readonly string[]): string {
  const language = localesIn(wishes)
    .map(languageOf)
    .find((each) => languages.includes(each));
  const locale = withRegion(language ?? 'en', wishes);
  return locale === 'en-US' && isOutsideAmerica(wishes) ? 'en' : locale;
}

/** English with no region is written as in Britain, where `Intl` would write it as in America. */
export const formatLocale = ({ locale }: Translate): string => (locale === 'en' ? 'en-GB' : locale);
