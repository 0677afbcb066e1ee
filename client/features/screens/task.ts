import type { Closable } from '#client/common/forms/form-dialog.tsx';
import type { LiveSurvey } from '#client/data/fleet/fleet.ts';
import type { Screen, ScreenAction } from '#shared/screens/screen.ts';
import type { Shop } from '#shared/screens/shop.ts';

/** One screen, or each in a shop. */
export interface Target {
  name: string;
  act: (action: ScreenAction) => Promise<unknown>;
  /** The feed that all of it plays, if there is one. */
  feedId?: string;
}

/** Whatever the owner is doing in a dialog. */
export type Task =
  | { kind: 'add-screen'; code?: string; shopId?: string }
  | { kind: 'edit-screen' | 'renew-link' | 'remove-screen'; screen: Screen }
  | { kind: 'show-link'; name: string; link: string }
  | { kind: 'change-feed'; target: Target }
  /** Without a shop, it adds one. */
  | { kind: 'edit-shop'; shop?: Shop }
  | { kind: 'remove-shop'; shop: Shop }
  | { kind: 'takeover' };

export type Begin = (task: Task) => void;

export interface DialogProps extends Closable {
  survey: LiveSurvey;
  begin: Begin;
}
