import type { Member } from '#shared/business/permissions.ts';
import type { CurrentUser, SignIn, SignUp } from '#shared/protocol/auth.ts';
import { Refusal } from '#shared/protocol/refusal.ts';
import type { Businesses } from '../businesses/service.ts';
import { isDuplicateKey, type Database } from '../platform/database.ts';
import { newId } from '../platform/random.ts';
import { userModel } from './model.ts';
import { checkPassword, hashPassword } from './passwords.ts';
import type { Sessions } from './sessions.ts';

export interface Accounts {
  signUp: (details: SignUp) => Promise<Member>;
  /** Refuses an unknown email and a wrong password alike. */
  signIn: (credentials: SignIn) => Promise<Member>;
  memberFor: (userId: string) => Promise<Member | undefined>;
  memberByEmail: (email: string) => Promise<Member | undefined>;
  describe: (member: Member) => Promise<CurrentUser>;
  /** Also signs the user out everywhere. */
  setPassword: (userId: string, password: string) => Promise<void>;
}

interface Dependencies {
  database: Database;
  businesses: Businesses;
  sessions: Sessions;
}

export function createAccounts({ database, businesses, sessions }: Dependencies): Accounts {
  const users = userModel(database.connection);

  async function requireMember(userId: string): Promise<Member> {
    const member = await businesses.memberFor(userId);
    if (!member) throw new Refusal('invalid-credential');
    return member;
  }

  return {
    async signUp({ businessName, email, password, timeZone }) {
      const userId = newId();
      const passwordHash = await hashPassword(password);
      // A taken name must not leave behind a user whose email then counts as taken.
      await database.connection.transaction(async () => {
        try {
          await users.create({ _id: userId, email, displayName: businessName, passwordHash });
        } catch (error) {
          throw isDuplicateKey(error) ? new Refusal('email-already-in-use') : error;
        }
        await businesses.open({ ownerId: userId, businessName, email, timeZone });
      });
      return requireMember(userId);
    },

    async signIn({ email, password }) {
      const user = await users.findOne({ email }).lean();
      const matches = await checkPassword(password, user?.passwordHash);
      if (!user || !matches) throw new Refusal('invalid-credential');
      return requireMember(user._id);
    },

    memberFor: businesses.memberFor,

    async memberByEmail(email) {
      const user = await users.findOne({ email }).lean();
      return user ? businesses.memberFor(user._id) : undefined;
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
        photoURL: null,
        businessName: business.businessName,
        businessKey: business.key,
        timeZone: business.timeZone,
        role,
      };
    },

    async setPassword(userId, password) {
      await users.updateOne({ _id: userId }, { passwordHash: await hashPassword(password) });
      await sessions.endAllOf(userId);
    },
  };
}
