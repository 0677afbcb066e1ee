// Engines before Chromium 71 have these only under a prefix.
const page = document as Document & {
  webkitFullscreenElement?: Element | null;
  webkitExitFullscreen?: () => unknown;
};
const root = page.documentElement as HTMLElement & { webkitRequestFullscreen?: () => unknown };
const CHANGE_EVENTS = ['fullscreenchange', 'webkitfullscreenchange'];

export function hasFullScreen(): boolean {
  return 'requestFullscreen' in root || 'webkitRequestFullscreen' in root;
}

export function isFullScreen(): boolean {
  return Boolean(page.webkitFullscreenElement ?? page.fullscreenElement);
}

export function toggleFullScreen(): void {
  if (isFullScreen()) {
    if (page.webkitExitFullscreen) page.webkitExitFullscreen();
    else void page.exitFullscreen();
  } else if (root.webkitRequestFullscreen) root.webkitRequestFullscreen();
  else void root.requestFullscreen();
}

export function onFullScreenChange(listener: () => void): () => void {
  for (const name of CHANGE_EVENTS) page.addEventListener(name, listener);
  return () => CHANGE_EVENTS.forEach((name) => page.removeEventListener(name, listener));
}
