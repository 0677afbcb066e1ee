import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import { Schema } from 'mongoose';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { Database } from './database.ts';
import { afterCommit } from './transaction.ts';

const KEPT_MS = 24 * 60 * 60_000;
const CIPHER = 'aes-256-ctr';
const OTHER_REQUEST = msg('That Idempotency-Key was used for a different request.');

interface Encrypted {
  nonce: string;
  text: string;
}

interface RequestRecord {
  _id: string;
  fingerprint: string;
  receivedAt: Date;
  reply: Encrypted;
}

export interface KeyedRequest {
  /** Keys count for one caller alone. */
  callerId: string;
  key: string;
  /** What is asked. A key that comes again with anything else is refused. */
  content: unknown;
}

/** Gives each later copy of a request the first one's reply. Call it in the change's transaction. */
export type RunOnce = (request: KeyedRequest, run: () => Promise<unknown>) => Promise<unknown>;

export async function createRunOnce({ connection }: Database): Promise<RunOnce> {
  const schema = new Schema<RequestRecord>(
    {
      _id: String,
      fingerprint: { type: String, required: true },
      receivedAt: { type: Date, required: true, expires: KEPT_MS / 1000 },
      reply: Schema.Types.Mixed,
    },
    { versionKey: false },
  );
  const requests = connection.model('Request', schema, 'requests');
  await requests.init();

  return async ({ callerId, key, content }, run) => {
    const derive = (purpose: string): Buffer =>
      createHmac('sha256', key).update(`${callerId} ${purpose}`).digest();
    const _id = derive('id').toString('hex');
    const fingerprint = derive(JSON.stringify(content)).toString('hex');
    // A reply may hold a new token. The key is not stored, so only the caller can unlock it.
    const secret = derive('reply');

    const first = await requests.findById(_id).lean();
    if (first && first.fingerprint !== fingerprint) throw new Refusal('key-reused', OTHER_REQUEST);
    if (first) return decrypt(first.reply, secret);

    const result = await run();
    const reply = JSON.stringify(result);
    await requests.create({
      _id,
      fingerprint,
      receivedAt: new Date(),
      reply: encrypt(reply, secret),
    });
    // What follows the commit may add to the reply, as in whether an invitation was mailed.
    afterCommit(async () => {
      const sent = JSON.stringify(result);
      if (sent !== reply) await requests.updateOne({ _id }, { reply: encrypt(sent, secret) });
    });
    return result;
  };
}

function encrypt(json: string, secret: Buffer): Encrypted {
  const nonce = randomBytes(16);
  const cipher = createCipheriv(CIPHER, secret, nonce);
  const text = Buffer.concat([cipher.update(json), cipher.final()]);
  return { nonce: nonce.toString('base64'), text: text.toString('base64') };
}

function decrypt({ nonce, text }: Encrypted, secret: Buffer): unknown {
  const cipher = createDecipheriv(CIPHER, secret, Buffer.from(nonce, 'base64'));
  return JSON.parse(Buffer.concat([cipher.update(text, 'base64'), cipher.final()]).toString());
}
