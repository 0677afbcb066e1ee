// As lenient as the feed's guard, and for the same reasons.
import type { Layout } from '#shared/layouts/layout.ts';
import { ROTATIONS, SCREEN_ROLES } from '#shared/screens/limits.ts';
import { isOpen, type Hours } from '#shared/screens/opening-hours.ts';
import type { Command, ScreenSetup } from '#shared/screens/screen.ts';
import type { UrgentMessage } from '#shared/screens/takeover.ts';
import { isFields, isText, succeeds } from '../guards.ts';
import { readZone } from '../link/read-snapshot.ts';

export interface Setup extends Pick<
  ScreenSetup,
  'id' | 'name' | 'shopId' | 'feedId' | 'layout' | 'role' | 'rotation' | 'playsSound' | 'commands'
> {
  shopName: string;
  /** These three are checked by the code that uses them, which few screens load. */
  wall?: unknown;
  pattern?: unknown;
  tickets?: unknown;
  takeovers: UrgentMessage[];
  /** The shop's, if this build can follow them. */
  hours?: Hours;
  /** The hours outside which the screen is dark, if it ever is. */
  litHours?: Hours;
}

/** The setup, with defaults for what this build cannot follow, or nothing if it is not one. */
export function readSetup(value: unknown): Setup | undefined {
  if (!isFields(value)) return undefined;
  const { id, name, shopId, role, shop, rotation, isDarkWhenClosed, takeovers, commands } = value;
  if (!isText(id) || !isText(name) || !isFields(shop) || !isText(shop.name)) return undefined;

  // With hours or a zone that it cannot read, a screen had better stay lit.
  const sent = { ...shop, timeZone: readZone(shop) } as unknown as Hours;
  const hours = sent.timeZone && succeeds(() => isOpen(sent, 0)) ? sent : undefined;
  return {
    ...value,
    id,
    name,
    shopId: isText(shopId) ? shopId : '',
    feedId: String(value.feedId),
    layout: isLayout(value.layout) ? value.layout : undefined,
    role: SCREEN_ROLES.find((each) => each === role) ?? 'display',
    shopName: shop.name,
    rotation: ROTATIONS.find((each) => each === rotation) ?? 0,
    playsSound: value.playsSound === true,
    hours,
    litHours: isDarkWhenClosed === true ? hours : undefined,
    takeovers: readTakeovers(takeovers),
    commands: Array.isArray(commands) ? commands.filter(isCommand) : [],
  };
}

export function readTakeovers(value: unknown): UrgentMessage[] {
  return Array.isArray(value) ? value.filter(isUrgentMessage) : [];
}

function isLayout(value: unknown): value is Layout {
  return isFields(value) && Array.isArray(value.zones) && value.zones.every(isFields);
}

function isUrgentMessage(value: unknown): value is UrgentMessage {
  if (!isFields(value) || ![value.id, value.title, value.body].every(isText)) return false;
  return value.expiresAt === null || isText(value.expiresAt);
}

function isCommand(value: unknown): value is Command {
  if (!isFields(value) || !isText(value.id)) return false;
  return value.kind === 'identify' || value.kind === 'reload';
}
