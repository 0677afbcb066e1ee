import { useTopic } from './live/use-topic.ts';
import { useUser } from './session/session.ts';

/** What forms offer second texts in: the languages that some shop uses, but the business's own. */
export function useSecondLanguages(): string[] {
  const { businessLanguage } = useUser();
  const shops = useTopic('shops').snapshot ?? [];
  const used = shops.flatMap(({ language, secondLanguage }) => [language, secondLanguage]);
  return [...new Set(used)]
    .flatMap((language) => (language && language !== businessLanguage ? language : []))
    .toSorted();
}
