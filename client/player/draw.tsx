import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import '#client/ui/styles/fonts.css';
import '#client/ui/styles/tokens.css';
import { LookContext, type Look } from '#client/drawing/look.ts';
import { ENGLISH, type Message } from '#shared/core/message.ts';
import './page.css';

const container = document.getElementById('root');
if (!container) throw new Error('The page has no #root element.');
const root = createRoot(container);
const icon = document.querySelector('link[rel=icon]');

/** The tab's, as in "Door · Screen". */
type Title = [name: string | undefined, kind: Message];

let language = ENGLISH.language;

// The rescue script would take an empty root for a player that could not start.
export const drawBlank = (): void => root.render(<div />);

/** Until its look is known the page is blank, so that it never flashes another language. */
export function draw(look: Look | undefined, [name, kind]: Title, page: ReactElement): void {
  if (!look) return drawBlank();
  const { t, brand } = look;
  document.title = name ? `${name} · ${t(kind)}` : t(kind);
  // Only on a change, since a kiosk sets it too, for a customer who chooses the second language.
  if (language !== t.language) document.documentElement.lang = language = t.language;
  const iconUrl = brand?.logo?.url ?? 'data:,';
  if (icon?.getAttribute('href') !== iconUrl) icon?.setAttribute('href', iconUrl);
  root.render(<LookContext value={look}>{page}</LookContext>);
}
