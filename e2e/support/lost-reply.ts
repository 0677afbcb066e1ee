import { expect } from './test.ts';

/** The server does what the next request to this path asks for, and the page hears nothing. */
export function loseNextReply(page, path, status = 201) {
  return page.route(
    `**${path}`,
    async (route) => {
      const { port, pathname } = new URL(route.request().url());
      const headers = {
        ...(await route.request().allHeaders()),
        origin: `http://127.0.0.1:${port}`,
        host: `127.0.0.1:${port}`,
      };
      const reply = await route.fetch({ url: headers.origin + pathname, headers });
      expect(reply.status()).toBe(status);
      await route.abort();
    },
    { times: 1 },
  );
}
