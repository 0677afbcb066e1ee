import { TestEnvironment } from 'jest-environment-jsdom';
import { signUp } from '#server/testing/client.ts';
import { startMailServer } from '#server/testing/mail-server.ts';
import { startProduct } from '#server/testing/product.ts';
import { showCode } from '#server/testing/screens.ts';
import { connectTv } from '#server/testing/tv.ts';

/** jsdom, with the helpers that need Node's own `fetch`, forms and timers loaded outside it. */
export default class Environment extends TestEnvironment {
  // Under the `browser` condition, several packages give ES modules.
  customExportConditions = ['node'];

  async setup() {
    await super.setup();
    Object.assign(this.global, {
      BroadcastChannel,
      TextDecoder,
      TextEncoder,
      structuredClone,
      jsdom: this.dom,
      inNode: { connectTv, showCode, signUp, startMailServer, startProduct },
    });
  }
}
