import type { Member } from '#shared/business/permissions.ts';
import { SIGN_UP_MESSAGES, type CurrentUser, type SignUp } from '#shared/protocol/auth.ts';
import { Refusal } from '#shared/protocol/refusal.ts';
import type { Businesses } from '../businesses/service.ts';
import { isDuplicateKey, type Database } from '../platform/database.ts';
import { newId } from '../platform/random.ts';
import { createCredentials, type Credentials } from './credentials.ts';
import {
  createGoogleAccounts,
  type GoogleAccounts,
  type GoogleIdentity,
} from './google-accounts.ts';
import { userModel, type UserRecord } from './model.ts';
import { hashPassword } from './passwords.ts';
import type { Sessions } from './sessions.ts';
import { createSignIns, type SignedIn, type SignIns } from './sign-ins.ts';

export type NewAccount = SignUp | (Omit<SignUp, 'password'> & GoogleIdentity);

export interface Accounts {
  signIns: SignIns;
  credentials: Credentials;
  google: GoogleAccounts;
  signUp: (account: NewAccount) => Promise<SignedIn>;
  describe: (member: Member) => Promise<CurrentUser>;
  memberByEmail: (email: string) => Promise<Member | undefined>;
  /** Nobody while the user is disabled. */
  activeMember: (userId: string) => Promise<Member | undefined>;
  list: () => Promise<Pick<UserRecord, 'email' | 'displayName' | 'isDisabled'>[]>;
  setDisabled: (userId: string, isDisabled: boolean) => Promise<void>;
  /** With its users and everything that it stored. */
  deleteBusiness: (businessId: string) => Promise<void>;
}

interface Dependencies {
  database: Database;
  businesses: Businesses;
  sessions: Sessions;
}

export function createAccounts({ database, businesses, sessions }: Dependencies): Accounts {
  const users = userModel(database.connection);
  const signIns = createSignIns(users, businesses);

  async function refusalOfTaken(email: string): Promise<Refusal> {
    return (await users.exists({ email, isDisabled: true }))
      ? new Refusal('user-disabled', SIGN_UP_MESSAGES.disabled)
      : new Refusal('email-already-in-use');
  }

  return {
    signIns,
    credentials: createCredentials(users, sessions, signIns),
    google: createGoogleAccounts(users, signIns),

    async signUp(account) {
      const { businessName, email, timeZone } = account;
      const proof =
        'password' in account
          ? { passwordHash: await hashPassword(account.password) }
          : { googleId: account.googleId, photoURL: account.photoURL };
      try {
        // A taken name must not leave behind a user whose email then counts as taken.
        const user = await database.connection.transaction(async () => {
          const made = await users.create({
            _id: newId(),
            email,
            displayName: businessName,
            ...proof,
          });
          await businesses.open({ ownerId: made._id, businessName, email, timeZone });
          return made;
        });
        return await signIns.admit(user);
      } catch (error) {
        throw isDuplicateKey(error) ? await refusalOfTaken(email) : error;
      }
    },

    async describe({ userId, businessId, role }) {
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

    list: () => users.find({}, 'email displayName isDisabled').sort('createdAt').lean(),

    async setDisabled(userId, isDisabled) {
      if (!isDisabled) {
        await users.updateOne({ _id: userId }, { isDisabled });
        return;
      }
      await users.updateOne(
        { _id: userId },
        { isDisabled, $unset: { reset: 1 }, $inc: { epoch: 1 } },
      );
      await sessions.endAllOf(userId);
    },

    async deleteBusiness(businessId) {
      const userIds = await database.connection.transaction(async () => {
        const members = await businesses.close(businessId);
        await users.deleteMany({ _id: { $in: members } });
        return members;
      });
      await Promise.all(userIds.map(sessions.endAllOf));
      await businesses.eraseClosed();
    },
  };
}
