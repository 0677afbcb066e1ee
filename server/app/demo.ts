import { newPassword } from '#server/platform/runtime/random.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { Member } from '#shared/identity/permissions.ts';
import { SAMPLE_BUSINESS_NAME } from '#shared/samples/announcements.ts';
import type { NewScreen } from '#shared/screens/screen.ts';
import { addDemoContent } from './demo-content.ts';
import { addSidePanel, addWall } from './demo-layouts.ts';
import { addStaffRoom } from './demo-staff-room.ts';
import type { Services } from './modules.ts';

const EMAIL = 'demo@vitrine.example';
const PANELS = ['Counter, left', 'Counter, middle', 'Counter, right'];

export interface DemoAccount {
  email: string;
  password: string;
  businessKey: string;
  screenTokens: Record<'board' | 'zones' | 'staff' | 'kiosk' | 'pickup', string>;
  /** From left to right. */
  wallTokens: string[];
  /** Absent if someone has turned phone orders off. */
  orderingUrl?: string;
}

/** Adds the sample business, or keeps the one that is there. Either way it gets a new password. */
export async function prepareDemo(services: Services): Promise<DemoAccount> {
  const { accounts } = services;
  const password = newPassword();

  const existing = await accounts.memberByEmail(EMAIL);
  if (existing) await accounts.credentials.setPassword(existing.userId, password);
  const member = existing ?? (await signUpUnderFreeName(services, password));

  const { businessId } = member;
  const feedId = await addDemoContent(services, businessId);
  const tokenFor = async (screen: NewScreen): Promise<string> =>
    (await addScreen(services, businessId, screen)).token;
  const role = 'display';
  const layoutId = await addSidePanel(services, businessId, feedId);
  const staffFeedId = await addStaffRoom(services, businessId);
  const screenTokens = {
    board: await tokenFor({ name: 'Menu board', role, feedId }),
    zones: await tokenFor({ name: 'Window', role, layoutId }),
    staff: await tokenFor({ name: 'Staff room', role, feedId: staffFeedId }),
    kiosk: await tokenFor({ name: 'Kiosk', role: 'kiosk' }),
    pickup: await tokenFor({ name: 'Pickup', role: 'pickup' }),
  };

  const panels = [];
  for (const name of PANELS) panels.push(await addScreen(services, businessId, { name, role }));
  await addWall(
    services,
    businessId,
    panels.map(({ id }) => id),
  );
  const wallTokens = panels.map(({ token }) => token);

  const { businessKey } = await accounts.currentUser(member);
  const { orderingUrl } = await services.shops.require(businessId);
  return { email: EMAIL, password, businessKey, screenTokens, wallTokens, orderingUrl };
}

async function signUpUnderFreeName({ accounts }: Services, password: string): Promise<Member> {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  for (let count = 1; ; count += 1) {
    const businessName = count === 1 ? SAMPLE_BUSINESS_NAME : `${SAMPLE_BUSINESS_NAME} ${count}`;
    try {
      return await accounts.signUp({ businessName, email: EMAIL, password, timeZone });
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'business-name-taken')) throw error;
    }
  }
}

/** A token is shown only once, so a screen that is there already is given a new one. */
async function addScreen(
  { database, screens }: Services,
  businessId: string,
  screen: NewScreen,
): Promise<{ id: string; token: string }> {
  const existing = (await screens.list(businessId)).find(
    ({ name, role }) => name === screen.name && role === screen.role,
  );
  return database.transact(async () => {
    const id = existing?._id ?? (await screens.create(businessId, screen)).id;
    return { id, token: await screens.renewToken(businessId, id) };
  });
}
