import { digest, newSecret } from '#server/platform/runtime/random.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { UserRecord, Users } from './model.ts';
import { checkPassword, hashPassword } from './passwords.ts';
import type { Sessions } from './sessions.ts';
import type { SignedIn, SignIns } from './sign-ins.ts';

export const RESET_MINUTES = 60;

/** Setting a password, by any way, ends the user's sessions and voids their reset link. */
export interface Credentials {
  /** Asks a signed-in user to prove it again. One who has no password has nothing to give. */
  confirm: (userId: string, password: string) => Promise<{ hasPassword: boolean }>;
  setPassword: (userId: string, password: string) => Promise<UserRecord>;
  /** The token for a reset link, or nothing when there is no enabled account at that email. */
  beginReset: (email: string) => Promise<string | undefined>;
  /** The email that a token is for. Refuses one that is used, replaced or expired. */
  checkReset: (token: string) => Promise<string>;
  finishReset: (token: string, password: string) => Promise<SignedIn>;
}

export function createCredentials(users: Users, sessions: Sessions, signIns: SignIns): Credentials {
  const holderOf = (token: string): object => ({
    'reset.tokenHash': digest(token),
    'reset.expiresAt': { $gt: new Date() },
  });

  // One write spends the token and sets the password, so a link cannot be used twice.
  async function replacePassword(filter: object, password: string): Promise<UserRecord | null> {
    const update = {
      $set: { passwordHash: await hashPassword(password) },
      $unset: { reset: 1 },
      $inc: { epoch: 1 },
    };
    const user = await users.findOneAndUpdate(filter, update, { returnDocument: 'after' }).lean();
    if (user) await sessions.endAllOf(user._id);
    return user;
  }

  async function checkReset(token: string): Promise<string> {
    const user = await users.findOne(holderOf(token)).lean();
    if (!user) throw new Refusal('reset-link-invalid');
    return user.email;
  }

  return {
    async confirm(userId, password) {
      const user = await users.findById(userId).lean();
      if (!user) throw new Refusal('user-not-found');
      if (!user.passwordHash) return { hasPassword: false };
      if (!(await checkPassword(password, user.passwordHash))) throw new Refusal('wrong-password');
      return { hasPassword: true };
    },

    async setPassword(userId, password) {
      const user = await replacePassword({ _id: userId }, password);
      if (!user) throw new Refusal('user-not-found');
      return user;
    },

    async beginReset(email) {
      const token = newSecret();
      const expiresAt = new Date(Date.now() + RESET_MINUTES * 60_000);
      const { matchedCount } = await users.updateOne(
        { email, isDisabled: false },
        { reset: { tokenHash: digest(token), expiresAt } },
      );
      return matchedCount > 0 ? token : undefined;
    },

    checkReset,

    async finishReset(token, password) {
      const user = await replacePassword(holderOf(token), password);
      if (!user) throw new Refusal('reset-link-invalid');
      return signIns.asUser(user);
    },
  };
}
