import type { Shops } from '#server/fleet/shops/service.ts';
import type { Accounts, SignedIn } from '#server/identity/accounts/service.ts';
import type { Businesses } from '#server/identity/businesses/service.ts';
import type { Database } from '#server/platform/db/database.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { jobInWords, MAX_STAFF } from '#shared/identity/staff.ts';
import type { Acceptance, Colleague, Job, Offer, Team } from '#shared/identity/staff.ts';
import { createInvitations, type Invitations } from './invitations.ts';

const HAS_ACCOUNT =
  'This email already has an account, and an account belongs to one business. Please join with another address, which may need a new invitation.';

const OWN_ADDRESS = 'That is your own address. Enter the email of the person you are inviting.';
const ON_STAFF = 'That person is already on your staff.';

export interface Staff {
  team: (businessId: string) => Promise<Team>;
  /** As in "counter staff at Market Street". Refuses a shop that is not this business's. */
  describeJob: (businessId: string, job: Job) => Promise<string>;
  invite: Invitations['issue'];
  revoke: Invitations['revoke'];
  revokeAll: (businessId: string) => Promise<void>;
  offer: (token: string) => Promise<Offer>;
  /** Makes the account and spends the invitation, or does neither. */
  accept: (acceptance: Acceptance) => Promise<SignedIn>;
  /** Refuses anyone who is not on this business's staff, as its owner is not. */
  require: (businessId: string, userId: string) => Promise<Colleague>;
  /** Says whether it differed. If so they are signed out, and no socket carries on in the old one. */
  changeJob: (businessId: string, userId: string, job: Job) => Promise<boolean>;
  /** Deletes their account, which frees its email. */
  remove: (businessId: string, userId: string) => Promise<Colleague>;
  /** Whether anyone works in a shop, or is invited to. */
  hasAnyIn: (businessId: string, shopId: string) => Promise<boolean>;
}

interface Dependencies {
  database: Database;
  accounts: Accounts;
  businesses: Businesses;
  shops: Shops;
}

export function createStaff({ database, accounts, businesses, shops }: Dependencies): Staff {
  const invitations = createInvitations(database);

  async function team(businessId: string): Promise<Team> {
    const people = await accounts.peopleOf(businessId);
    return {
      staff: people.flatMap(({ role, ...person }) => (role === 'owner' ? [] : { ...person, role })),
      invitations: await invitations.list(businessId),
    };
  }

  async function describeJob(businessId: string, { role, shopId }: Job): Promise<string> {
    const shop = shopId === undefined ? undefined : await shops.require(businessId, shopId);
    return jobInWords(role, shop?.name);
  }

  async function require(businessId: string, userId: string): Promise<Colleague> {
    const colleague = (await team(businessId)).staff.find(({ id }) => id === userId);
    if (!colleague) throw new Refusal('not-found', 'That person is not on your staff.');
    return colleague;
  }

  async function offer(token: string): Promise<Offer> {
    const invitation = await invitations.check(token);
    const business = await businesses.find(invitation.businessId);
    if (!business) throw new Refusal('invitation-invalid');
    const job = await describeJob(business._id, invitation);
    return { businessName: business.businessName, job, email: invitation.email };
  }

  return {
    team,
    describeJob,
    require,
    offer,
    revoke: invitations.revoke,
    revokeAll: invitations.eraseAll,

    invite: (businessId, details) =>
      database.connection.transaction(async () => {
        await businesses.hold(businessId);
        await describeJob(businessId, details);
        const issued = await invitations.issue(businessId, details);
        const people = await accounts.peopleOf(businessId);
        const known = people.find(({ email }) => email === details.email);
        if (known)
          throw new Refusal(
            'email-already-in-use',
            known.role === 'owner' ? OWN_ADDRESS : ON_STAFF,
          );
        const { staff, invitations: waiting } = await team(businessId);
        if (staff.length + waiting.length > MAX_STAFF) {
          const message = `A business can have at most ${MAX_STAFF} staff, counting invitations.`;
          throw new Refusal('limit-reached', message);
        }
        return issued;
      }),

    async accept({ token, name, email, password }) {
      const { businessId, role, shopId, email: invited = email } = await invitations.check(token);
      if (email !== invited)
        throw new Refusal('invalid-input', `This invitation is for ${invited}.`);
      return accounts
        .create({ email, password, displayName: name }, async (userId) => {
          await businesses.hold(businessId);
          await invitations.spend(token);
          await businesses.addMember({ userId, businessId, role, shopId });
        })
        .catch((error: unknown) => {
          const isTaken = error instanceof Refusal && error.code === 'email-already-in-use';
          throw isTaken ? new Refusal('email-already-in-use', HAS_ACCOUNT) : error;
        });
    },

    async changeJob(businessId, userId, { role, shopId }) {
      const colleague = await require(businessId, userId);
      await describeJob(businessId, { role, shopId });
      if (colleague.role === role && colleague.shopId === shopId) return false;
      await accounts.reassign({ userId, businessId, role, shopId });
      return true;
    },

    async remove(businessId, userId) {
      const colleague = await require(businessId, userId);
      await accounts.remove(userId);
      return colleague;
    },

    async hasAnyIn(businessId, shopId) {
      const { staff, invitations: waiting } = await team(businessId);
      return [...staff, ...waiting].some((each) => each.shopId === shopId);
    },
  };
}
