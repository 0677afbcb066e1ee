import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';

const inDocs = readdirSync('docs', { recursive: true, encoding: 'utf8' });
const pages = [...readdirSync('.'), ...inDocs.map((path) => join('docs', path))].filter((path) =>
  path.endsWith('.md'),
);

/** Code blocks are left out, since a shell comment would read as a heading. */
const proseOf = (page: string): string => readFileSync(page, 'utf8').replace(/```[^]*?```/g, '');

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page: string): string[] {
  return [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading = '']) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function resolves(page: string, link: string): boolean {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
}

test.each(pages)('every relative link, anchor and picture in %s resolves', (page) => {
  const links = [...proseOf(page).matchAll(/\]\((?!\w+:)([^)\s]+)/g)].map(([, link = '']) => link);
  expect(links.filter((link) => !resolves(page, link))).toEqual([]);
});
