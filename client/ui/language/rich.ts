import { createElement, Fragment, type ReactElement, type ReactNode } from 'react';
import type { RichValues, Translate, Written } from '#shared/core/message.ts';
import { t } from './t.ts';

/** A sentence with elements in it: `rich('Open <b>{url}</b>', { url, b: (text) => <b>{text}</b> })`. */
export function rich<Text extends string>(
  text: Text & Written<Text>[0],
  values: RichValues<ReactNode>,
  translate: Translate = t,
): ReactElement {
  // As arguments and not as a list, the parts need no keys.
  return createElement(Fragment, null, ...translate.parts(text, values));
}
