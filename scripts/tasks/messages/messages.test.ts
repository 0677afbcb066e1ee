import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { refuseFaults } from './faults.ts';

const project = mkdtempSync(join(tmpdir(), 'vitrine-messages-'));
for (const folder of ['client', 'server', 'shared/translations'])
  mkdirSync(join(project, folder), { recursive: true });
afterAll(() => rmSync(project, { recursive: true }));

const [code, italian] = [
  join(project, 'client/page.tsx'),
  join(project, 'shared/translations/it.po'),
];

function run(...args) {
  const script = [
    resolve('node_modules/tsx/dist/cli.mjs'),
    resolve('scripts/tasks/messages/main.ts'),
  ];
  return spawnSync(process.execPath, [...script, ...args], { cwd: project, encoding: 'utf8' });
}

test('a new language is an empty file, which fails the check until it is translated', () => {
  writeFileSync(code, `const Page = ({ name }) => <p>{t('verb|Order {name}', { name })}</p>;`);
  writeFileSync(italian, '');
  expect(run()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('“verb|Order {name}” is not translated'),
  });

  const listed = readFileSync(italian, 'utf8');
  const entry = 'msgctxt "verb"\nmsgid "Order {name}"\nmsgstr ';
  writeFileSync(italian, listed.replace(`${entry}""`, `${entry}"Ordina {name}"`));
  expect(run('--check')).toMatchObject({ status: 0, stderr: '' });
});

test('the check names each fault in the code and in a translation', () => {
  writeFileSync(
    code,
    `const early = t('Early'); const say = () => [t('Hi {name}', { nom }), t('Of {shop}', { shop }), t('{n, plural', { n })];`,
  );
  const entries = { 'Hi {name}': 'Ciao {nome}', 'Of {shop}': "Dell'{shop}", Gone: 'Andato' };
  writeFileSync(
    italian,
    Object.entries(entries)
      .map(([id, text]) => `msgid "${id}"\nmsgstr "${text}"\n`)
      .join('\n'),
  );
  const { status, stderr } = run('--check');
  expect(status).toBe(1);
  for (const fault of [
    '“Early” is worded before a language is known',
    '“Hi {name}” is given no value for {name}',
    '“{n, plural” is not valid ICU',
    'needs the placeholders [name] and has [nome]',
    '“Of {shop}” has a straight apostrophe',
    'has messages that the code does not',
  ])
    expect(stderr).toContain(fault);
});

test('a build is refused for a correction that would throw when it is shown', () => {
  expect(() => refuseFaults('it', [['Hi {name}', 'Ciao {name}']])).not.toThrow();
  expect(() => refuseFaults('it', [['Hi {name}', 'Ciao {nome}']])).toThrow(
    'it.po: “Hi {name}” needs the placeholders [name] and has [nome].',
  );
});

test('text is found however a look’s languages are called', () => {
  writeFileSync(code, `() => [look?.t('Open'), secondT('Sold out'), format('No')];`);
  writeFileSync(italian, '');
  run();
  expect(readFileSync(italian, 'utf8').match(/(?<=^msgid ").+(?=")/gm)).toEqual([
    'Open',
    'Sold out',
  ]);
});
