import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { messageOf } from '#server/platform/runtime/startup-error.ts';
import type { Use } from './find-messages.ts';

function placeholdersIn(elements: MessageFormatElement[]): string[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    const branches =
      'options' in element ? Object.values(element.options).map(({ value }) => value) : [];
    const inner = 'children' in element ? element.children : branches.flat();
    return [element.value, ...placeholdersIn(inner)];
  });
}

const namesIn = (text: string): string[] => [...new Set(placeholdersIn(parse(text)))].sort();

function syntaxFault(text: string): string | undefined {
  // To ICU, the apostrophe in `l'{name}` makes the braces plain text.
  if (text.includes("'")) return 'has a straight apostrophe, where ’ belongs';
  try {
    parse(text);
    return undefined;
  } catch (error) {
    return `is not valid ICU (${messageOf(error)})`;
  }
}

export function faultOfUse({ source, names, isEarly }: Use): string | undefined {
  if (isEarly) return 'is worded before a language is known: use msg';
  const fault = syntaxFault(source);
  if (fault || !names) return fault;
  const missing = namesIn(source).find((name) => !names.includes(name));
  return missing && `is given no value for {${missing}}`;
}

export function faultOfTranslation(english: string, translation: string): string | undefined {
  if (!translation) return 'is not translated';
  const fault = syntaxFault(translation);
  if (fault || syntaxFault(english)) return fault;
  const [wanted, found] = [english, translation].map((text) => namesIn(text).join(', '));
  return wanted === found ? undefined : `needs the placeholders [${wanted}] and has [${found}]`;
}

/** A mistyped placeholder throws when its message is shown, which would take a screen down. */
export function refuseFaults(language: string, entries: [string, string][]): void {
  const problems = entries.flatMap(([english, translation]) => {
    const fault = faultOfTranslation(english, translation);
    return fault ? `${language}.po: “${english}” ${fault}.` : [];
  });
  if (problems.length > 0) throw new Error(problems.join('\n'));
}
