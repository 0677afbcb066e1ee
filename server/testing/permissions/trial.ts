import { isDeepStrictEqual } from 'node:util';
import { expect } from '@jest/globals';

const AUTHORS = {
  owner: 'Pat’s Pies',
  token: 'Till',
  editor: 'Ed',
  counter: 'Cass',
  elsewhere: 'Elsie',
};
const OUR_WORDS = /Pat’s Pies|Pork pie|Market Street|Fresh today/;
const DENIALS = ['unauthenticated', 'forbidden', 'screen-token-invalid'];

/** A part of a row may be a value, or a function that makes it. */
export const given = (part, ...args) => (typeof part === 'function' ? part(...args) : part);

function outcomeOf({ error }) {
  if (!error) return 'served';
  if (DENIALS.includes(error.code)) return 'denied';
  return error.code.endsWith('not-found') ? 'hidden' : error.code;
}

/**
 * Has each caller make a row's request, and gives what was `found` beside what is `wanted`. Those
 * who may not must be refused, learn nothing, change nothing and leave no entry. Another business
 * is served only where the request names nothing of this one's.
 */
export async function trial(world, names, row, prepare) {
  const { who, answer = 'served', says, isOwn, isRead } = row;
  const [found, wanted] = [{}, {}];
  let namesOurs = false;
  const id = (kind) => {
    namesOurs = !isOwn;
    return world.ids[kind]();
  };
  const forUs = await prepare(id, 'owner');
  const forStranger = namesOurs ? forUs : await prepare(id, 'stranger');
  const state = async () => isRead || [await world.stored(), await world.newEntries()];

  await world.newEntries();
  const before = await state();
  await Promise.all(
    names
      .filter((name) => !who.includes(name))
      .map(async (name) => {
        const reply = await (name === 'stranger' ? forStranger : forUs)(name);
        const forOtherOwner = namesOurs ? 'hidden' : answer;
        const isOtherOwner = name === 'stranger' && who.includes('owner');
        found[name] = OUR_WORDS.test(JSON.stringify(reply.body ?? '')) ? 'told' : outcomeOf(reply);
        wanted[name] = isOtherOwner ? forOtherOwner : 'denied';
      }),
  );
  found['changed by those'] = !isDeepStrictEqual(await state(), before);
  wanted['changed by those'] = false;

  for (const name of who) {
    const send = says ? await prepare(id, name) : forUs;
    if (says) await world.newEntries();
    found[name] = outcomeOf(await send(name));
    wanted[name] = answer;
    if (!says) continue;
    const text = says instanceof RegExp ? expect.stringMatching(says) : says;
    found[`${name}’s entry`] = await world.newEntries();
    wanted[`${name}’s entry`] = [{ text, name: AUTHORS[name] }];
  }
  found['other entries'] = await world.newEntries();
  wanted['other entries'] = [];
  return { found, wanted };
}
