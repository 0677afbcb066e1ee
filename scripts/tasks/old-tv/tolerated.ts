/**
 * Uses of newer features that an old engine never reaches, or can do without. Each has its count,
 * so that one more use fails the check until someone has looked at it.
 */
export const TOLERATED: Record<string, number> = {
  // React tests for these before it uses them.
  reportError: 4,
  AbortController: 2,
  queueMicrotask: 2,

  // React's own `use`, and its navigation indicator, which the player does not render.
  '.use()': 1,
  'navigation.transition': 1,
  'navigation.currentEntry': 1,
  'navigation.navigate': 1,

  // React's `createContext`, and `format` of numbers and dates, which share names with newer ones.
  '.createContext()': 1,
  '.format()': 4,

  // Ours, each with a way to do without.
  ResizeObserver: 2,
  'navigator.wakeLock': 1,
  '.requestFullscreen()': 1,
  '.exitFullscreen()': 1,
  'text-wrap': 3,
  '@media prefers-reduced-motion': 6,
};
