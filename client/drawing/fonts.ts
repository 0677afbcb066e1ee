/**
 * Calls back when fonts have arrived, which have other measures than their stand-ins. Ask once the
 * text has been laid out, since that is what fetches them. Returns a function that stops it.
 */
export function onFontsLoaded(callback: () => void): () => void {
  const { fonts } = document;
  let isWanted = true;
  const tell = (): void => {
    if (isWanted) callback();
  };
  fonts.addEventListener('loadingdone', tell);
  // Safari never sends that event, and gives a font that is on its way the status `error`.
  if (fonts.status === 'loading') {
    fonts.forEach((face) => {
      if (face.status === 'loading' || face.status === 'error') face.loaded.then(tell, () => {});
    });
  }
  return () => {
    isWanted = false;
    fonts.removeEventListener('loadingdone', tell);
  };
}
