import type { Shops } from '#server/fleet/shops/service.ts';
import type { Businesses } from '#server/identity/businesses/service.ts';
import { isDuplicateKey, type Database } from '#server/platform/db/database.ts';
import { newId } from '#server/platform/runtime/random.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import { comparableName } from '#shared/core/name.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { SIGN_UP_MESSAGES, type CurrentUser, type SignUp } from '#shared/identity/auth.ts';
import type { Member } from '#shared/identity/permissions.ts';
import { createCredentials, type Credentials } from './credentials.ts';
import {
  createGoogleAccounts,
  type GoogleAccounts,
  type GoogleIdentity,
} from './google-accounts.ts';
import { userModel } from './model.ts';
import { hashPassword } from './passwords.ts';
import { createPeople, type People } from './people.ts';
import type { Sessions } from './sessions.ts';
import { createSignIns, type SignedIn, type SignIns } from './sign-ins.ts';

export type { SignedIn } from './sign-ins.ts';

const EMAIL_TAKEN = 'Another account already has that email.';

export type NewAccount = SignUp | (Omit<SignUp, 'password'> & GoogleIdentity);

type NewPerson = { email: string; displayName: string } & ({ password: string } | GoogleIdentity);

export interface Accounts extends People {
  signIns: SignIns;
  credentials: Credentials;
  google: GoogleAccounts;
  signUp: (account: NewAccount) => Promise<SignedIn>;
  /** Makes the user with whatever `enrol` writes, or neither. `enrol` gives them a membership. */
  create: (person: NewPerson, enrol: (userId: string) => Promise<void>) => Promise<SignedIn>;
  /** Ends the user's sessions and reset link, since the old address may be a stranger's. */
  changeEmail: (member: Member, email: string) => Promise<SignedIn>;
  /** Feeds and shops that were given a zone of their own keep it. */
  setTimeZone: (businessId: string, timeZone: string) => Promise<void>;
  /** The owner's name, the feeds and a first shop that was named after the business follow. */
  renameBusiness: (owner: Member, businessName: string) => Promise<void>;
  currentUser: (member: Member) => Promise<CurrentUser>;
  memberByEmail: (email: string) => Promise<Member | undefined>;
  /** Nobody while the user is disabled. */
  activeMember: (userId: string) => Promise<Member | undefined>;
}

interface Dependencies {
  database: Database;
  businesses: Businesses;
  shops: Shops;
  feeds: Feeds;
  sessions: Sessions;
}

export function createAccounts(dependencies: Dependencies): Accounts {
  const { database, businesses, shops, feeds, sessions } = dependencies;
  const users = userModel(database.connection);
  const signIns = createSignIns(users, businesses);

  async function refusalOfTaken(email: string): Promise<Refusal> {
    return (await users.exists({ email, isDisabled: true }))
      ? new Refusal('user-disabled', SIGN_UP_MESSAGES.disabled)
      : new Refusal('email-already-in-use');
  }

  const create: Accounts['create'] = async (person, enrol) => {
    const { email, displayName } = person;
    const proof =
      'password' in person
        ? { passwordHash: await hashPassword(person.password) }
        : { googleId: person.googleId, photoURL: person.photoURL };
    try {
      // A taken name must not leave behind a user whose email then counts as taken.
      const user = await database.connection.transaction(async () => {
        const made = await users.create({ _id: newId(), email, displayName, ...proof });
        await enrol(made._id);
        return made;
      });
      return await signIns.asUser(user);
    } catch (error) {
      throw isDuplicateKey(error) ? await refusalOfTaken(email) : error;
    }
  };

  return {
    ...createPeople({ ...dependencies, users }),
    signIns,
    credentials: createCredentials(users, sessions, signIns),
    google: createGoogleAccounts(users, signIns),

    create,

    signUp(account) {
      const { businessName, email, timeZone } = account;
      return create({ ...account, displayName: businessName }, async (ownerId) => {
        const opened = await businesses.open({ ownerId, businessName, email, timeZone });
        await feeds.createMain({ ...opened, businessName, timeZone });
        await shops.create(opened.businessId, { name: businessName, timeZone });
      });
    },

    async changeEmail({ userId, businessId, role }, email) {
      const update = { email, $unset: { reset: 1 }, $inc: { epoch: 1 } };
      try {
        const user = await database.connection.transaction(async (transaction) => {
          if (role === 'owner') await businesses.setEmail(businessId, email);
          await sessions.endAllOf(userId, transaction);
          return users.findByIdAndUpdate(userId, update, { returnDocument: 'after' }).lean();
        });
        if (!user) throw new Refusal('user-not-found');
        return await signIns.asUser(user);
      } catch (error) {
        throw isDuplicateKey(error) ? new Refusal('email-already-in-use', EMAIL_TAKEN) : error;
      }
    },

    async setTimeZone(businessId, timeZone) {
      const old = (await businesses.find(businessId))?.timeZone ?? timeZone;
      // These first: if this stops halfway, the setting still shows the old zone and is set again.
      await feeds.moveZone(businessId, old, timeZone);
      await shops.moveZone(businessId, old, timeZone);
      await businesses.setTimeZone(businessId, timeZone);
    },

    async renameBusiness({ userId, businessId }, businessName) {
      await businesses.requireFreeName(businessId, businessName);
      const old = (await businesses.find(businessId))?.businessName;
      // The business is written after its shop and feeds, as with its zone.
      const [first, ...rest] = await shops.list(businessId);
      const isFree = rest.every(
        ({ name }) => comparableName(name) !== comparableName(businessName),
      );
      if (first && first.name === old && isFree) {
        await shops.change(businessId, first.id, { name: businessName });
      }
      await feeds.renameBusiness(businessId, businessName);
      await businesses.setName(businessId, businessName);
      await users.updateOne({ _id: userId }, { displayName: businessName });
    },

    async currentUser({ userId, businessId, role, shopId }) {
      const [user, business] = await Promise.all([
        users.findById(userId).lean(),
        businesses.find(businessId),
      ]);
      if (!user || !business) throw new Refusal('unauthenticated');
      return {
        uid: userId,
        email: user.email,
        displayName: user.displayName,
        photoURL: user.photoURL ?? null,
        hasPassword: user.passwordHash !== undefined,
        businessName: business.businessName,
        businessKey: business.key,
        timeZone: business.timeZone,
        role,
        shopId,
      };
    },

    async memberByEmail(email) {
      const user = await users.findOne({ email }).lean();
      return user ? businesses.memberFor(user._id) : undefined;
    },

    async activeMember(userId) {
      const isActive = await users.exists({ _id: userId, isDisabled: false });
      return isActive ? businesses.memberFor(userId) : undefined;
    },
  };
}
