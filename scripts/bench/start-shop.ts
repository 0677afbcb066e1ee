import type { Lifetime } from '#server/platform/lifetime.ts';
import { startBuilt } from '../tasks/start-built.ts';

const ACCOUNT = { businessName: 'Bench', email: 'bench@example.com', password: 'correct horse' };

export interface Shop {
  url: string;
  pid: number;
  businessName: string;
  call: <Reply>(method: string, path: string, body?: object) => Promise<Reply>;
  download: (path: string) => Promise<string>;
}

/** The built product with its data in `folder`, and one business that is signed in. */
export async function startShop(folder: string, lifetime: Lifetime): Promise<Shop> {
  const { pid, printed } = await startBuilt(folder, lifetime);
  const url = printed('Open');
  let cookie = '';
  async function call<Reply>(method: string, path: string, body?: object): Promise<Reply> {
    const isForm = body instanceof FormData;
    const response = await fetch(url + path, {
      method,
      body: isForm ? body : JSON.stringify(body),
      headers: { cookie, ...(!isForm && { 'content-type': 'application/json' }) },
    });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? cookie;
    return (await response.json()) as Reply;
  }

  const download = async (path: string): Promise<string> =>
    (await fetch(url + path, { headers: { cookie } })).text();

  await call('POST', '/api/auth/signup', ACCOUNT);
  return { url, pid, businessName: ACCOUNT.businessName, call, download };
}
