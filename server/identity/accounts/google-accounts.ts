import { Refusal } from '#shared/core/refusal.ts';
import type { Users } from './model.ts';
import { checkPassword } from './passwords.ts';
import type { SignedIn, SignIns } from './sign-ins.ts';

/** Someone for whom Google has vouched, with an email that it has verified. */
export interface GoogleIdentity {
  googleId: string;
  email: string;
  photoURL?: string;
}

export interface GoogleAccounts {
  /** Matches by Google's own id, since an email can pass to someone else. */
  signIn: (identity: GoogleIdentity) => Promise<SignedIn | undefined>;
  /** What a newcomer must give before they can be signed in. */
  needOf: (identity: GoogleIdentity) => Promise<'business-name' | 'password'>;
  /** Emails are not verified at sign-up, so a match alone does not show whose account it is. */
  link: (identity: GoogleIdentity, password: string) => Promise<SignedIn>;
}

export function createGoogleAccounts(users: Users, signIns: SignIns): GoogleAccounts {
  return {
    async signIn({ googleId }) {
      const user = await users.findOne({ googleId }).lean();
      return user ? signIns.asUser(user) : undefined;
    },

    needOf: async ({ email }) => ((await users.exists({ email })) ? 'password' : 'business-name'),

    async link({ email, googleId, photoURL }, password) {
      const user = await users.findOne({ email }).lean();
      if (!user) throw new Refusal('user-not-found');
      if (!(await checkPassword(password, user.passwordHash))) throw new Refusal('wrong-password');
      const signedIn = await signIns.asUser(user);
      await users.updateOne({ _id: user._id }, { googleId, photoURL });
      return signedIn;
    },
  };
}
