import type { Businesses } from '#server/identity/businesses/service.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { SignIn } from '#shared/identity/auth.ts';
import type { Member } from '#shared/identity/permissions.ts';
import type { UserRecord, Users } from './model.ts';
import { checkPassword } from './passwords.ts';
import type { Pass } from './sessions.ts';

export type SignedIn = Member & Pass;

export interface SignIns {
  /** For a user who has proved who they are. Refuses a disabled one. */
  asUser: (user: UserRecord) => Promise<SignedIn>;
  /** Refuses an unknown email and a wrong password alike. */
  withPassword: (credentials: SignIn) => Promise<SignedIn>;
  /** Who a session's pass stands for now, if it is still good. */
  resume: (pass: Pass) => Promise<SignedIn | undefined>;
}

export function createSignIns(users: Users, businesses: Businesses): SignIns {
  async function asUser({ _id, isDisabled, epoch }: UserRecord): Promise<SignedIn> {
    if (isDisabled) throw new Refusal('user-disabled');
    const member = await businesses.memberFor(_id);
    if (!member) throw new Refusal('user-not-found');
    return { ...member, epoch };
  }

  return {
    asUser,

    async withPassword({ email, password }) {
      const user = await users.findOne({ email }).lean();
      const matches = await checkPassword(password, user?.passwordHash);
      if (!user || !matches) throw new Refusal('invalid-credential');
      return asUser(user);
    },

    async resume({ userId, epoch }) {
      const [user, member] = await Promise.all([
        users.findOne({ _id: userId, epoch, isDisabled: false }, 'displayName email').lean(),
        businesses.memberFor(userId),
      ]);
      if (!user || !member) return undefined;
      return { ...member, epoch, person: { name: user.displayName, email: user.email } };
    },
  };
}
