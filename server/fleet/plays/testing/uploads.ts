import { signUp } from '#server/testing/client.ts';
import { addScreen } from '#server/testing/screens.ts';
import { sharedServer } from '#server/testing/server.ts';
import { connectDisplay } from '#server/testing/sockets.ts';
import { addDays } from '#shared/reports/plays/days.ts';
import { itemCalled } from '#shared/reports/plays/testing/batches.ts';
import { dateOf } from '#shared/schedule/calendar-words.ts';
import { DAY_MS, startOfDay } from '#shared/schedule/zone.ts';

export const server = sharedServer();
export const [HAM, PIE] = [itemCalled('Ham'), itemCalled('Pie')];
export const HOUR = 3_600_000;
export const NOON = startOfDay(Date.now()) - 3 * DAY_MS + 12 * HOUR;
export const DAY = dateOf(NOON);
export const RANGE = `from=${DAY}&to=${addDays(DAY, 1)}`;

export const reportOf = (owner, more = '') => owner.ok('GET', `/api/plays?${RANGE}${more}`);

export const rowsOf = async (owner, name, more = '') =>
  (await owner.ok('GET', `/api/plays/${name}.csv?${RANGE}${more}`)).split('\r\n').slice(1, -1);

export async function uploaderFor({ token }, url = server.url) {
  const { socket } = await connectDisplay(url, undefined, { auth: { screenToken: token } });
  return (batch) => socket.emitWithAck('log-plays', batch);
}

export async function pair(owner, fields = {}) {
  const screen = await addScreen(owner, fields);
  const pairedLongAgo = { $set: { createdAt: new Date(NOON - DAY_MS) } };
  await server.db.collection('screens').updateOne({ _id: screen.id }, pairedLongAgo);
  return { ...screen, upload: await uploaderFor(screen) };
}

export async function start() {
  const owner = await signUp(server.url);
  return { owner, screen: await pair(owner) };
}
