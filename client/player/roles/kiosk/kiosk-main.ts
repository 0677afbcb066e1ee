import { createElement } from 'react';
import '#client/ui/styles/base.css';
import { guardPresses } from '#client/ui/guards/press-guard.ts';
import { startDevice } from '../../device.ts';
import { startRole } from '../start-role.ts';
import { fetchPage } from '../../shell/page-files.ts';
import { KioskScreen } from './kiosk-screen.tsx';
import { createReloadGate } from './reload-gate.ts';

const gate = createReloadGate({
  reloadNow: () => location.reload(),
  isServerThere: () =>
    fetchPage(location.href).then(
      ({ ok }) => ok,
      () => false,
    ),
});

guardPresses();
startRole(
  { name: 'kiosk', render: (view) => createElement(KioskScreen, { view, gate }) },
  startDevice(gate.reload),
);
