import type { Request, RequestHandler, Response } from 'express';
import type { AuthenticateOptions, Passport } from 'passport';

export type Authenticator = InstanceType<typeof Passport>;

export interface Exchange {
  request: Request;
  response: Response;
}

/**
 * Runs one of Passport's strategies, and gives what its check produced, or nothing if it turned
 * the request down. One that redirects the browser has answered, and this then never settles.
 */
export function authenticate<Result>(
  passport: Authenticator,
  strategy: string,
  { request, response }: Exchange,
  options: AuthenticateOptions = {},
): Promise<Result | undefined> {
  return new Promise((resolve, reject) => {
    const settle = (error: unknown, result?: Result | false): void =>
      error ? reject(error) : resolve(result || undefined);
    const run = passport.authenticate(strategy, options, settle) as RequestHandler;
    void run(request, response, reject);
  });
}
