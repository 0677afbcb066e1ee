import type { AnyFeed } from 'feedsmith';
import { withoutMarkup } from '#server/platform/runtime/markup.ts';
import type { Entry } from '#shared/sources/entries.ts';
import { MAX_HEADLINES } from '#shared/sources/limits.ts';
import { asTitle } from './plain-text.ts';

export interface News {
  name: string;
  entries: Entry[];
}

/** Atom says whether its text has markup. RSS does not, and often has. */
type Text = string | { value?: string; type?: string } | undefined;

function wordsOf(text: Text): string {
  const { value = '', type = 'text' } =
    typeof text === 'object' ? text : { value: text, type: 'html' };
  return asTitle(type.includes('html') ? withoutMarkup(value) : value);
}

/** A short post has no title, so the first of the texts that has words is taken. */
function headline(texts: Text[], date = ''): Entry {
  const title = texts.reduce<string>((found, text) => found || wordsOf(text), '');
  const published = new Date(date);
  return Number.isNaN(published.getTime()) ? { title } : { title, start: published.toISOString() };
}

function headlinesIn({ format, feed }: AnyFeed<string>): Entry[] | undefined {
  switch (format) {
    case 'rss':
      return feed.items?.map((item) =>
        headline([item.title, item.description], item.pubDate ?? item.dc?.dates?.[0]),
      );
    case 'rdf':
      return feed.items?.map((item) =>
        headline([item.title, item.description], item.dc?.dates?.[0]),
      );
    case 'atom':
      return feed.entries?.map((entry) =>
        headline([entry.title, entry.summary, entry.content], entry.published ?? entry.updated),
      );
    case 'json':
      return undefined;
  }
}

function isOldestFirst(entries: Entry[]): boolean {
  const dates = entries.map(({ start = '' }) => start);
  const rises = dates.every((date, index) => date !== '' && date >= (dates[index - 1] ?? ''));
  return rises && dates[0] !== dates.at(-1);
}

/** Headlines keep their publisher's order, which puts the main story first. Throws if damaged. */
export async function readNews(text: string): Promise<News> {
  // Loading this takes longer than reading most calendars, which have no need of it.
  const parsed = (await import('feedsmith')).parseFeed(text);
  const all = (headlinesIn(parsed) ?? []).filter(({ title }) => title);
  const entries = isOldestFirst(all) ? all.toReversed() : all;
  return { name: wordsOf(parsed.feed.title), entries: entries.slice(0, MAX_HEADLINES) };
}
