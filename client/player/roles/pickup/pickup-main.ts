import { createElement, type ReactElement } from 'react';
import { startDevice } from '../../device.ts';
import type { PairedView } from '../../paired/paired-session.ts';
import { startRole } from '../start-role.ts';
import { PickupScreen } from './pickup-screen.tsx';

/** No item ever ends here to make room for an update, which costs the numbers only a blink. */
const UPDATE_MS = 15_000;

const device = startDevice();
/** A layout chooses its own moment. */
let hasLayout = false;

function render(view: PairedView): ReactElement {
  hasLayout = view.feedView.layout !== undefined;
  return createElement(PickupScreen, view);
}

startRole({ name: 'pickup', render }, device);
setInterval(() => {
  if (!hasLayout) device.updater.reloadIfDue();
}, UPDATE_MS);
