import { createElement } from 'react';
import { startDevice } from '../../device.ts';
import { startRole } from '../start-role.ts';
import { PickupScreen } from './pickup-screen.tsx';

/** No item ever ends here to make room for an update, which costs the numbers only a blink. */
const UPDATE_MS = 15_000;

const device = startDevice();
startRole({ name: 'pickup', render: (view) => createElement(PickupScreen, view) }, device);
setInterval(device.updater.reloadIfDue, UPDATE_MS);
