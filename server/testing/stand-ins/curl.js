// As much of curl as the documented examples use. Any other option is an error.
import { readFile, writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    silent: { type: 'boolean', short: 's' },
    'show-error': { type: 'boolean', short: 'S' },
    'fail-with-body': { type: 'boolean' },
    request: { type: 'string', short: 'X' },
    header: { type: 'string', short: 'H', multiple: true },
    json: { type: 'string' },
    form: { type: 'string', short: 'F' },
    output: { type: 'string', short: 'o' },
  },
});

async function formOf(argument) {
  const [field, path] = argument.split('=@');
  const form = new FormData();
  form.set(field, new Blob([await readFile(path)]), path);
  return form;
}

const headers = new Headers(values.header?.map((line) => line.split(': ')));
if (values.json) headers.set('Content-Type', 'application/json');
const body = values.form ? await formOf(values.form) : values.json;
const method = values.request ?? (body ? 'POST' : 'GET');

const response = await fetch(positionals[0], { method, headers, body });
const bytes = Buffer.from(await response.arrayBuffer());
if (values.output) await writeFile(values.output, bytes);
else process.stdout.write(bytes);
if (!response.ok && values['fail-with-body']) process.exitCode = 22;
