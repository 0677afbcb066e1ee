import '@testing-library/jest-dom/jest-globals';
// It is built on XMLHttpRequest, so it has the page's address and cookies.
import 'whatwg-fetch';
import { afterEach, beforeEach } from '@jest/globals';
import { cleanup, configure } from '@testing-library/react/pure';

configure({
  asyncUtilTimeout: 15_000,
  // The default prints the page's markup, anew for each try of a wait.
  getElementError: (message) => new Error(message),
});

afterEach(cleanup);

// React records a stack for each element that it makes, and jest asks for 100 frames of each.
Error.stackTraceLimit = 10;

// What jsdom lacks. It has no layout, so these only keep a page from failing.
const nothing = () => {};
Object.assign(window, {
  scrollTo: nothing,
  FontFace: class {
    loaded = new Promise(nothing);
  },
  matchMedia: () => Object.assign(new EventTarget(), { matches: false }),
  ResizeObserver: class {
    observe = nothing;
    unobserve = nothing;
    disconnect = nothing;
  },
});
Object.assign(document, { fonts: Object.assign(new EventTarget(), { add: nothing }) });
Object.assign(URL, { createObjectURL: () => 'blob:file', revokeObjectURL: nothing });
Object.assign(HTMLElement.prototype, { scrollIntoView: nothing, hidePopover: nothing });
Object.assign(HTMLMediaElement.prototype, { load: nothing, pause: nothing });
Object.assign(HTMLDialogElement.prototype, {
  showModal() {
    this.open = true;
  },
  close() {
    this.open = false;
  },
});

// A test may name other languages before it opens a page.
beforeEach(() =>
  Object.defineProperty(navigator, 'languages', { value: ['en-GB'], configurable: true }),
);
