/** Stands between a page's socket and the real server, to break the link in chosen ways. */
export async function tapEditorLink(page) {
  const open = new Set<() => Promise<unknown>>();
  let isCut = false;
  let isHeld = false;
  const held: (() => void)[] = [];
  let refusal;

  // The page would otherwise get round the tap by polling.
  await page.route(/socket\.io.*transport=polling/, (route) => route.abort());
  await page.routeWebSocket(/socket\.io/, (browser) => {
    // A clean close would be waited out. Nonsense fails the attempt at once, as a dead port does.
    if (isCut) return browser.send('unreachable');
    const server = browser.connectToServer();
    open.add(() => Promise.all([browser.close(), server.close()]));
    browser.onMessage((message) => {
      const answerId = /^42\/editor,(\d+)\["apply-operation"/.exec(message)?.[1];
      if (answerId && isHeld) return void held.push(() => server.send(message));
      if (!answerId || !refusal) return server.send(message);
      browser.send(`43/editor,${answerId}${JSON.stringify([{ error: refusal }])}`);
      refusal = undefined;
    });
  });

  return {
    async cut() {
      isCut = true;
      await Promise.all([...open].map((close) => close()));
      open.clear();
      held.length = 0;
    },
    /** Operations are held up until `mend`, while the connection stays up. */
    hold() {
      isHeld = true;
    },
    mend() {
      isCut = false;
      isHeld = false;
      for (const send of held.splice(0)) send();
    },
    /** The next operation gets the answer of a server that has hit a fault. */
    failNext() {
      refusal = { code: 'internal', message: 'Something went wrong. Please try again.' };
    },
  };
}
