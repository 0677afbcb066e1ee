import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import getPort from 'get-port';
import type { Lifetime } from '#server/platform/lifetime.ts';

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
  const { PATH, HOME, XDG_CACHE_HOME, MONGOD_PATH, FFMPEG_PATH } = process.env;
  const PORT = String(await getPort());
  const server = spawn(process.execPath, [resolve('dist/server/main.js')], {
    cwd: folder,
    env: { PATH, HOME, XDG_CACHE_HOME, MONGOD_PATH, FFMPEG_PATH, PORT },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  lifetime.onEnd(() => {
    server.kill();
    return exited;
  });
  for await (const line of createInterface(server.stdout)) if (line.includes('Ctrl-C')) break;
  server.stdout.resume();

  const url = `http://127.0.0.1:${PORT}`;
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
  return { url, pid: Number(server.pid), businessName: ACCOUNT.businessName, call, download };
}
