import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import express from 'express';

const CLIENT = { client_id: 'test-client', client_secret: 'test-secret' };

/** An OAuth provider on loopback that, like Google, insists on state, PKCE and one use of a code. */
export async function startGoogle() {
  const grants = new Map();
  const tokens = new Map();
  const app = express().use(express.urlencoded());

  app.get('/authorize', (request, response) => {
    const { state, redirect_uri, code_challenge, code_challenge_method } = request.query;
    if (!state || code_challenge_method !== 'S256') return response.sendStatus(400);
    const code = randomUUID();
    grants.set(code, { redirect_uri, code_challenge, profile: google.profile });
    const back = (query) => `${redirect_uri as string}?${new URLSearchParams({ state, ...query })}`;
    response.set(google.headers).send(`<a href="${back({ code })}">Allow</a>
      <a href="${back({ error: 'access_denied' })}">Deny</a>
      <a href="${back({ code, state: 'another' })}">Answer another request</a>`);
  });

  app.post('/token', ({ body }, response) => {
    const grant = grants.get(body.code);
    grants.delete(body.code);
    const challenge = createHash('sha256').update(String(body.code_verifier)).digest('base64url');
    const isValid =
      grant?.code_challenge === challenge &&
      grant.redirect_uri === body.redirect_uri &&
      body.client_secret === CLIENT.client_secret;
    if (!isValid) return response.status(400).json({ error: 'invalid_grant' });
    tokens.set(body.code, grant.profile);
    response.json({ access_token: body.code, token_type: 'Bearer' });
  });

  app.get('/userinfo', (request, response) =>
    response.json(tokens.get(request.query.access_token)),
  );

  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  const google = {
    /** Who is signed in at the provider. */
    profile: {},
    headers: {},
    settings: {
      GOOGLE_CLIENT_ID: CLIENT.client_id,
      GOOGLE_CLIENT_SECRET: CLIENT.client_secret,
      GOOGLE_STAND_IN_URL: `http://127.0.0.1:${server.address().port}`,
    },
    close: () => server.close().closeAllConnections(),
  };
  return google;
}
