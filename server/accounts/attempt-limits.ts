import type { CreateRateLimit } from '../platform/rate-limit.ts';

const QUARTER_HOUR = 15 * 60;

export interface Attempt {
  address: string;
  email: string;
}

export type LimitGuesses = <Result>(
  attempt: Attempt,
  guess: () => Promise<Result>,
) => Promise<Result>;

/**
 * Limits wrong passwords. The tight limit is for an email from one address, so a stranger's
 * guesses cannot lock the owner out.
 */
export function createGuessLimit(createRateLimit: CreateRateLimit): LimitGuesses {
  const perAccount = createRateLimit({ name: 'guess', attempts: 10, perSeconds: QUARTER_HOUR });
  const perAddress = createRateLimit({ name: 'guesser', attempts: 100, perSeconds: QUARTER_HOUR });

  return async ({ address, email }, guess) => {
    const account = `${address} ${email}`;
    // Counted before the check, or a burst of guesses would all be let in together.
    await perAccount.spend(account);
    await perAddress.spend(address);
    const result = await guess();
    await Promise.all([perAccount.reset(account), perAddress.refund(address)]);
    return result;
  };
}
