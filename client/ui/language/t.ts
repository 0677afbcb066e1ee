import { ENGLISH, type Translate } from '#shared/core/message.ts';

/**
 * Speaks the language of the person who uses the app. What customers read follows the shop's
 * instead, and takes its `t` from `useLook`.
 */
export let t = ENGLISH;

export function speak(translate: Translate): void {
  t = translate;
  document.documentElement.lang = translate.language;
}
