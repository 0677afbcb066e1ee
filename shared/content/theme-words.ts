// Apart from `themes.ts`, which the player loads.
import { msg, type Message } from '../core/message.ts';
import type { ThemeId } from './themes.ts';

export const THEME_WORDS: Record<ThemeId, { name: Message; description: Message }> = {
  professional: {
    name: msg('Professional'),
    description: msg('A calm blue panel beside your image'),
  },
  warm: { name: msg('Warm'), description: msg('An orange card, like a sign on the counter') },
  modern: { name: msg('Modern'), description: msg('Dark grey with a violet accent') },
  classic: { name: msg('Classic'), description: msg('Black and white, centred in a frame') },
  vibrant: { name: msg('Vibrant'), description: msg('Big type on red, for offers') },
  brand: { name: msg('theme|Brand'), description: msg('Your own logo, colours and typeface') },
};
