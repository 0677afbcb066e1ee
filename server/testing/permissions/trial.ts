import { isDeepStrictEqual } from 'node:util';
import { expect } from '@jest/globals';
import { OUTSIDERS } from './callers.ts';

const AUTHORS = {
  owner: 'Pat’s Pies',
  token: 'Till',
  editor: 'Ed',
  counter: 'Cass',
  elsewhere: 'Elsie',
  siteEditor: 'Sita',
  farEditor: 'Fay',
  manager: 'Max',
  farManager: 'Finn',
};
const OUR_WORDS = /Pat’s Pies|Pork pie|Market Street|Fresh today/;
/** What belongs to the feeds and the shop that only some of the staff have been given. */
const SITE_WORDS = /Main feed|Market Street|Fresh today/;
const SITE_IDS = /(feed|item|shop|screen|wall|pattern|takeover|message|offer|order)Id$/i;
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
 * is served only where the request names nothing of this one's. Likewise, an outsider is served as
 * their twin is only where it names nothing of the site's, and is then told nothing of it.
 */
export async function trial(world, names, row, prepare) {
  const { answer = 'served', says, isOwn, isRead } = row;
  const [found, wanted] = [{}, {}];
  let [namesOurs, namesSite] = [false, false];
  const id = (kind) => {
    namesOurs = !isOwn;
    namesSite ||= SITE_IDS.test(kind);
    return world.ids[kind]();
  };
  const forUs = await prepare(id, 'owner');
  const forStranger = namesOurs ? forUs : await prepare(id, 'stranger');
  const twins = namesSite ? [] : row.who.flatMap((name) => OUTSIDERS[name] ?? []);
  const who = [...new Set([...row.who, ...twins])];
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
    const send = says || row.isUsedUp ? await prepare(id, name) : forUs;
    if (says) await world.newEntries();
    if (row.isRationed) await world.forgetAttempts();
    const reply = await send(name);
    const isTold =
      twins.includes(name) &&
      !who.includes('visitor') &&
      SITE_WORDS.test(JSON.stringify(reply.body ?? ''));
    found[name] = isTold ? 'told' : outcomeOf(reply);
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
