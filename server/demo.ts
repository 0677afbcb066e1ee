import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Member } from '#shared/business/permissions.ts';
import { Refusal } from '#shared/protocol/refusal.ts';
import { SAMPLE_ANNOUNCEMENTS, SAMPLE_BUSINESS_NAME } from '#shared/samples/announcements.ts';
import { PROJECT_ROOT } from './platform/project-root.ts';
import { newId, newPassword } from './platform/random.ts';
import type { Services } from './services.ts';

const EMAIL = 'demo@vitrine.example';

export interface DemoAccount {
  email: string;
  password: string;
  businessKey: string;
}

/** Adds the sample business, or keeps the one that is there. Either way it gets a new password. */
export async function prepareDemo(services: Services): Promise<DemoAccount> {
  const { accounts, feeds } = services;
  const password = newPassword();

  const existing = await accounts.memberByEmail(EMAIL);
  if (existing) await accounts.credentials.setPassword(existing.userId, password);
  const member = existing ?? (await signUpUnderFreeName(services, password));

  const [feed] = await feeds.list(member.businessId);
  if (feed?.items.length === 0) await addSamples(services, member, feed.id, feed.maxItems);

  const { businessKey } = await accounts.describe(member);
  return { email: EMAIL, password, businessKey };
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

async function addSamples(
  { feeds, media, scratch }: Services,
  { businessId }: Member,
  feedId: string,
  maxItems: number,
): Promise<void> {
  for (const sample of SAMPLE_ANNOUNCEMENTS.slice(0, maxItems)) {
    const fileName = `${sample.theme}.svg`;
    const { url } = await scratch.withFolder(async (folder) => {
      const path = join(folder, fileName);
      await copyFile(join(PROJECT_ROOT, 'shared/samples/artwork', fileName), path);
      return media.add(businessId, { path, fileName });
    });
    await feeds.apply(businessId, feedId, {
      id: newId(),
      kind: 'add',
      itemId: newId(),
      item: {
        content: { type: 'announcement', scheduleType: 'now', backgroundImage: url, ...sample },
      },
    });
  }
}
