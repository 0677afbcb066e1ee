/** Resolves once the store's state meets the condition. */
export function until(store, condition) {
  return new Promise<void>((done) => {
    if (condition(store.getState())) return done();
    const stop = store.subscribe((state) => {
      if (!condition(state)) return;
      stop();
      done();
    });
  });
}
