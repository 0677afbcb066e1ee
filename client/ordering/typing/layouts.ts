/** Three rows of letters, where the people who write each language look for them. */
const LETTERS: Record<string, string[]> = {
  de: ['qwertzuiopü', 'asdfghjklöä', 'yxcvbnmß'],
  es: ['qwertyuiop', 'asdfghjklñ', 'zxcvbnm'],
  fr: ['azertyuiop', 'qsdfghjklm', 'wxcvbn’é'],
};
const QWERTY = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm’'];

/** Figures for a note, and accents for a name. */
export const MORE_KEYS = ['1234567890/', 'áàâäçéèêëíï', 'îñóôöúùü'];

export const LAYER_LABELS = { letters: 'abc', more: '12é' };

export const lettersOf = (language: string): string[] => LETTERS[language] ?? QWERTY;

/** The capital of ß would be two letters. */
export const capitalOf = (key: string): string => (key === 'ß' ? key : key.toUpperCase());
