import { linkOrigin } from '#server/platform/runtime/addresses.ts';
import { operatorAddress, type Email } from '#server/platform/runtime/mail.ts';
import type { ServiceContext } from '#server/platform/services/context.ts';
import type { Translate } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { RESET_PASSWORD_PATH } from '#shared/protocol/pages.ts';
import { RESET_MINUTES } from './credentials.ts';
import type { Accounts, NewAccount } from './service.ts';
import type { SignedIn } from './sign-ins.ts';

const QUARTER_HOUR = 15 * 60;
const HOUR = 60 * 60;

interface Attempt {
  address: string;
  /** Whose password is being tried: an email or a user's id. */
  account: string;
}

/** What anyone on the network may ask of accounts, and how often. */
export interface Gatekeeper {
  signUp: (address: string, account: NewAccount) => Promise<SignedIn>;
  /** Runs a check of a password, and counts it unless it succeeds. */
  limitGuesses: <Result>(attempt: Attempt, guess: () => Promise<Result>) => Promise<Result>;
  /** For someone who has proved by other means that the account is theirs. */
  forgiveGuesses: (attempt: Attempt) => Promise<unknown>;
  /** Does and answers the same, whether or not the email has an account. */
  requestReset: (address: string, email: string, languages: string[]) => Promise<void>;
  limitGoogleSignIns: (address: string) => Promise<void>;
}

// The tight limit is for one address, so that a stranger's guesses cannot lock the owner out.
const pairOf = ({ address, account }: Attempt): string => `${address} ${account}`;

function resetEmail(
  t: Translate,
  { config, addresses }: ServiceContext,
  email: string,
  token: string,
): Email {
  return {
    to: email,
    subject: t('Reset your {service} password', { service: config.SERVICE_NAME }),
    text: [
      t('Someone asked to reset the password of {email}. To choose a new one, open this link:', {
        email,
      }),
      // Browsers do not send the part after #, so the token stays out of every proxy's log.
      `${linkOrigin(addresses)}${RESET_PASSWORD_PATH}#${token}`,
      t(
        'It works once, within {minutes, plural, one {# minute} other {# minutes}}. If it was not you who asked, do nothing.',
        { minutes: RESET_MINUTES },
      ),
    ].join('\n\n'),
  };
}

function signUpEmail({ config }: ServiceContext, { email, businessName }: NewAccount): Email {
  return {
    to: operatorAddress(config),
    subject: `New access request: ${businessName}`,
    text: [
      `Business: ${businessName}\nEmail: ${email}`,
      'The account works already. To stop it, use the "accounts disable" command with that email.',
    ].join('\n\n'),
  };
}

export function createGatekeeper(platform: ServiceContext, accounts: Accounts): Gatekeeper {
  const { config, mailer, createRateLimit: limit } = platform;
  const signUps = limit({ name: 'sign-up', attempts: config.SIGN_UPS_PER_HOUR, perSeconds: HOUR });
  const guessesAt = limit({ name: 'guess', attempts: 10, perSeconds: QUARTER_HOUR });
  const guessesBy = limit({ name: 'guesser', attempts: 100, perSeconds: QUARTER_HOUR });
  const resetsFor = limit({ name: 'reset', attempts: 5, perSeconds: HOUR });
  const resetsBy = limit({ name: 'resetter', attempts: 50, perSeconds: HOUR });
  const googleTrips = limit({ name: 'google', attempts: 100, perSeconds: QUARTER_HOUR });

  return {
    async signUp(address, account) {
      if (config.SIGN_UP === 'closed') throw new Refusal('sign-up-closed');
      await signUps.spend(address);
      const signedIn = await accounts.signUp(account);
      void mailer.trySend(signUpEmail(platform, account));
      return signedIn;
    },

    forgiveGuesses: (attempt) => guessesAt.reset(pairOf(attempt)),

    async limitGuesses(attempt, guess) {
      const [pair, address] = [pairOf(attempt), attempt.address];
      // Counted before the check, or a burst of guesses would all be let in together.
      await guessesAt.spend(pair);
      await guessesBy.spend(address);
      const result = await guess();
      await Promise.all([guessesAt.reset(pair), guessesBy.refund(address)]);
      return result;
    },

    async requestReset(address, email, languages) {
      await resetsBy.spend(address);
      // A mail server that is down must not use up the attempts.
      await mailer.verify();
      await resetsFor.spend(email);
      const token = await accounts.credentials.beginReset(email);
      const t = await accounts.translateForMail(email, languages);
      const message = token && resetEmail(t, platform, email, token);
      const isSent = await (message ? mailer.trySend(message) : mailer.rehearse(email));
      if (!isSent) throw new Refusal('unavailable');
    },

    limitGoogleSignIns: googleTrips.spend,
  };
}
