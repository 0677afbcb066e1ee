import type { ReactElement } from 'react';
import type { ScreenRole } from '#shared/screens/screen.ts';
import type { PairedView } from '../paired/paired-session.ts';

/** Each role has a page of its own, so that a screen loads no code that it has no use for. */
export interface Role {
  name: ScreenRole;
  faceOf: (view: PairedView) => ReactElement;
}
