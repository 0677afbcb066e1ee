import { addScreen } from '#server/testing/screens.ts';
import { connectTv as connect } from '#server/testing/tv.ts';
import { test as base } from './test.ts';

/** Opening hours that are days away, in any zone. */
export function closedToday() {
  return [{ weekday: ((new Date().getUTCDay() + 2) % 7) + 1, opens: '09:00', closes: '17:00' }];
}

export const test = base.extend<{ connectTv; addTv }>({
  connectTv: async ({ product }, use) => {
    const connected = [];
    await use(async (token, fields) => {
      const tv = await connect(product.url, token, fields);
      connected.push(tv);
      return tv;
    });
    for (const tv of connected) tv.switchOff();
  },

  /** Adds a screen to the signed-in business, and switches it on. */
  addTv: ({ signedIn, connectTv }, use) =>
    use(async (settings, fields) => connectTv((await addScreen(signedIn, settings)).token, fields)),
});
