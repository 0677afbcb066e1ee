import { note } from '#server/platform/db/transaction.ts';
import { digest, newSecret } from '#server/platform/runtime/random.ts';
import type { ServiceContext } from '#server/platform/services/context.ts';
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

interface Dependencies extends ServiceContext {
  users: Users;
  sessions: Sessions;
  signIns: SignIns;
}

export function createCredentials(dependencies: Dependencies): Credentials {
  const { database, users, sessions, signIns, modules } = dependencies;
  const holderOf = (token: string): object => ({
    'reset.tokenHash': digest(token),
    'reset.expiresAt': { $gt: new Date() },
  });

  // One write spends the token and sets the password, so a link cannot be used twice.
  async function replacePassword(filter: object, passwordHash: string): Promise<UserRecord | null> {
    const update = { $set: { passwordHash }, $unset: { reset: 1 }, $inc: { epoch: 1 } };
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
      const passwordHash = await hashPassword(password);
      return database.transact(async () => {
        const user = await replacePassword({ _id: userId }, passwordHash);
        if (!user) throw new Refusal('user-not-found');
        note('password-changed', {});
        return user;
      });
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
      const passwordHash = await hashPassword(password);
      return database.transact(async () => {
        const user = await replacePassword(holderOf(token), passwordHash);
        if (!user) throw new Refusal('reset-link-invalid');
        note('password-reset', {});
        const signedIn = await signIns.asUser(user);
        for (const { afterPasswordReset } of modules) await afterPasswordReset?.(signedIn);
        return signedIn;
      });
    },
  };
}
