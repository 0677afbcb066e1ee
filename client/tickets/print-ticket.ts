import { createElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { within } from '#client/data/retry.ts';
import type { LogoLook } from '#shared/brand/look.ts';
import styles from './ticket.module.css';
import { Ticket, type TicketProps } from './ticket.tsx';

const MM_PER_PIXEL = 25.4 / 96;
/** Paper may break a line that the screen did not, and a second page would be cut off as a slip. */
const SPARE_MM = 8;
const LOGO_WAIT_MS = 3000;
/** For a browser that starts printing only after `print` has returned. */
const START_MS = 500;
const PRESSES = ['pointerdown', 'keydown'];

/** Printing does not wait for pictures, and a ticket must not wait long for this one. */
async function loaded(logo?: LogoLook): Promise<LogoLook | undefined> {
  if (!logo) return undefined;
  return within(LOGO_WAIT_MS, Object.assign(new Image(), { src: logo.url }).decode()).then(
    () => logo,
    () => undefined,
  );
}

/** Gives the page back its own paper. */
export function clearTicket(): void {
  for (const part of document.querySelectorAll(`.${styles.sheet}`)) part.remove();
  document.adoptedStyleSheets = [];
}

/** Makes the ticket all that the page prints, on a page of its own size. */
function layOut(ticket: TicketProps): void {
  clearTicket();
  const drawn = document.createElement('div');
  drawn.className = styles.sheet ?? '';
  const root = createRoot(drawn);
  flushSync(() => root.render(createElement(Ticket, ticket)));
  const sheet = document.body.appendChild(drawn.cloneNode(true) as HTMLElement);
  root.unmount();
  // The first title names the job, and some browsers print it at the top.
  const text = `${ticket.shop.name} ${ticket.order.number}`;
  const { className } = sheet;
  document.head.prepend(Object.assign(document.createElement('title'), { className, text }));

  // Given `auto` for a height, browsers fall back to Letter. A page wider than tall may be turned.
  const height = Math.max(81, Math.ceil(sheet.offsetHeight * MM_PER_PIXEL) + SPARE_MM);
  // The security policy forbids a style element.
  const page = new CSSStyleSheet();
  page.replaceSync(`@page { size: 80mm ${height}mm; margin: 0 }`);
  document.adoptedStyleSheets = [page];
  // Phones draw the page well after they say that they have, so it stays until someone is back.
  for (const type of PRESSES) addEventListener(type, clearTicket, { once: true });
}

/**
 * Hands a ticket to the browser, and ends when that can take the next. No browser says whether
 * paper came out, or even whether its dialog was cancelled.
 */
export async function printTicket(ticket: TicketProps): Promise<void> {
  layOut({ ...ticket, logo: ticket.kind === 'customer' ? await loaded(ticket.logo) : undefined });

  const listening = new AbortController();
  const { signal } = listening;
  await new Promise((resolve) => {
    const timer = setTimeout(resolve, START_MS);
    addEventListener('beforeprint', () => clearTimeout(timer), { signal });
    for (const type of ['afterprint', ...PRESSES]) addEventListener(type, resolve, { signal });
    window.print();
  });
  listening.abort();
}
