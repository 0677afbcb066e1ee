export interface Owner {
  businessName: string;
  cookie: string;
  call: <Reply>(method: string, path: string, body?: object) => Promise<Reply>;
  download: (path: string) => Promise<string>;
}

const PASSWORD = 'correct horse';

/** Someone who is signed in already. A session outlives a restart, so `url` may be a new one. */
export function ownerAt(url: string, businessName: string, cookie: string): Owner {
  async function send(method: string, path: string, body?: object): Promise<Response> {
    const isForm = body instanceof FormData;
    const response = await fetch(url + path, {
      method,
      body: isForm ? body : JSON.stringify(body),
      headers: { cookie, ...(!isForm && { 'content-type': 'application/json' }) },
    });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response;
  }

  return {
    businessName,
    cookie,
    call: async <Reply>(method: string, path: string, body?: object) =>
      (await (await send(method, path, body)).json()) as Reply,
    download: async (path) => (await send('GET', path)).text(),
  };
}

export async function signUp(url: string, businessName: string): Promise<Owner> {
  const email = `${businessName.toLowerCase().replaceAll(' ', '-')}@example.com`;
  const response = await fetch(`${url}/api/auth/signup`, {
    method: 'POST',
    body: JSON.stringify({ businessName, email, password: PASSWORD }),
    headers: { 'content-type': 'application/json' },
  });
  const cookie = response.headers.getSetCookie()[0]?.split(';')[0];
  if (!response.ok || !cookie) throw new Error(`Signing up: ${await response.text()}`);
  return ownerAt(url, businessName, cookie);
}

export async function importList(owner: Owner, content: string): Promise<void> {
  const form = new FormData();
  form.set('file', new Blob([content]), 'list.csv');
  const { token } = await owner.call<{ token: string }>('POST', '/api/price-list/preview', form);
  await owner.call('POST', `/api/price-list/import?token=${token}`, form);
}
