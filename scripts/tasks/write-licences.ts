import { readFile, rm, writeFile } from 'node:fs/promises';
import manifest from '#package.json' with { type: 'json' };

const FONTS = Object.keys(manifest.devDependencies).filter((name) =>
  name.startsWith('@fontsource'),
);
const NOTICES = ['CREDITS.md', ...FONTS.map((name) => `node_modules/${name}/LICENSE`)];

/** Joins the credits, the fonts' licences and the lists that Vite made of bundled code. */
export async function writeLicences(target: string, lists: string[]): Promise<void> {
  const read = (paths: string[]): Promise<string[]> =>
    Promise.all(paths.map((path) => readFile(path, 'utf8')));
  // A package that is in two builds is listed once.
  const sections = (await read(lists)).flatMap((list) => list.split(/^(?=## \S+ - \d)/m));
  const once = new Set(sections.map((section) => section.trim()));
  await writeFile(target, [...(await read(NOTICES)), ...once].join('\n\n'));
  await Promise.all(lists.map((list) => rm(list)));
}
