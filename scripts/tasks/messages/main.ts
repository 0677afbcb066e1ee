// Brings each language's file in line with the code. With --check it writes nothing, and fails
// unless every message is translated.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createItem, parsePo, stringifyPo, type PoItem } from 'pofile-ts';
import { sourceOf } from '#server/platform/runtime/languages.ts';
import { CONTEXT } from '#shared/core/message.ts';
import { faultOfTranslation, faultOfUse } from './faults.ts';
import { findMessages } from './find-messages.ts';

const FOLDER = 'shared/translations';

const isCheck = process.argv.includes('--check');
const problems: string[] = [];

const paths = ['client', 'server', 'shared']
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) =>
      join(folder, path).replaceAll('\\', '/'),
    ),
  )
  .filter((path) => /\.tsx?$/.test(path) && !/test\.|\/testing\//.test(path))
  .sort();

const pathsBySource = new Map<string, Set<string>>();
for (const path of paths) {
  for (const use of findMessages(path, readFileSync(path, 'utf8'))) {
    const fault = faultOfUse(use);
    if (fault) problems.push(`${path}: “${use.source}” ${fault}.`);
    // One that is only a placeholder reads the same in every language.
    if (/^\{\w+\}$/.test(use.source)) continue;
    pathsBySource.set(use.source, (pathsBySource.get(use.source) ?? new Set<string>()).add(path));
  }
}

function entryFor(source: string, references: string[], old?: PoItem): PoItem {
  const [msgctxt, msgid] = [CONTEXT.exec(source)?.[1] ?? null, source.replace(CONTEXT, '')];
  return { ...(old ?? createItem()), msgctxt, msgid, references };
}

for (const name of readdirSync(FOLDER).filter((each) => each.endsWith('.po'))) {
  const path = `${FOLDER}/${name}`;
  const file = parsePo(readFileSync(path, 'utf8'));
  const old = new Map(file.items.map((item) => [sourceOf(item), item]));
  const items = [...pathsBySource].map(([source, where]) =>
    entryFor(source, [...where], old.get(source)),
  );
  for (const item of items) {
    const fault = faultOfTranslation(item.msgid, item.msgstr[0] ?? '');
    if (fault) problems.push(`${path}: “${sourceOf(item)}” ${fault}.`);
  }

  if (!isCheck) writeFileSync(path, stringifyPo({ ...file, items }, { foldLength: 0 }));
  else if ([...old.keys()].some((source) => !pathsBySource.has(source)))
    problems.push(`${path} has messages that the code does not. Run npm run messages.`);
}

for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
