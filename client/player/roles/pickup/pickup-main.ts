import { createElement } from 'react';
import { startDevice } from '../../device.ts';
import { startRole } from '../start-role.ts';
import { PickupScreen } from './pickup-screen.tsx';

startRole({ name: 'pickup', render: (view) => createElement(PickupScreen, view) }, startDevice());
