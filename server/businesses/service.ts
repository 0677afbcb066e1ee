import { businessKey } from '#shared/business/name.ts';
import type { Member } from '#shared/business/permissions.ts';
import { Refusal } from '#shared/protocol/refusal.ts';
import type { Feeds } from '../feeds/service.ts';
import { isDuplicateKey, type Database } from '../platform/database.ts';
import { newId } from '../platform/random.ts';
import { businessModel, membershipModel, type BusinessRecord } from './model.ts';

export interface NewBusiness {
  ownerId: string;
  businessName: string;
  email: string;
  timeZone: string;
}

export interface Businesses {
  /** Makes the business, its owner's membership and its main feed. Call it in a transaction. */
  open: (details: NewBusiness) => Promise<void>;
  find: (businessId: string) => Promise<BusinessRecord | undefined>;
  memberFor: (userId: string) => Promise<Member | undefined>;
}

export function createBusinesses(dependencies: { database: Database; feeds: Feeds }): Businesses {
  const { database, feeds } = dependencies;
  const businesses = businessModel(database.connection);
  const memberships = membershipModel(database.connection);

  return {
    async open({ ownerId, businessName, email, timeZone }) {
      const businessId = newId();
      const key = businessKey(businessName);
      try {
        await businesses.create({ _id: businessId, businessName, key, email, timeZone });
      } catch (error) {
        throw isDuplicateKey(error) ? new Refusal('business-name-taken') : error;
      }
      await memberships.create({ _id: newId(), userId: ownerId, businessId, role: 'owner' });
      await feeds.createMain({ businessId, businessKey: key, businessName, timeZone });
    },

    find: async (businessId) => (await businesses.findById(businessId).lean()) ?? undefined,

    async memberFor(userId) {
      const membership = await memberships.findOne({ userId }).lean();
      if (!membership) return undefined;
      return { userId, businessId: membership.businessId, role: membership.role };
    },
  };
}
