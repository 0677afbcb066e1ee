// As much of jq as the documented examples use: `jq -r` with a plain path, such as `.items[-1].id`.
import assert from 'node:assert/strict';
import { json } from 'node:stream/consumers';

const [flag, path] = process.argv.slice(2);
assert.equal(flag, '-r');
assert.match(path, /^(\.\w*|\[-?\d+\])+$/);

let value = await json(process.stdin);
for (const step of path.match(/-?\w+/g)) {
  value = Array.isArray(value) ? value.at(Number(step)) : value[step];
}
process.stdout.write(`${String(value)}\n`);
