import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Schema } from 'mongoose';
import { Refusal } from '#shared/core/refusal.ts';
import { isDuplicateKey, type Database } from './database.ts';

const KEPT_MS = 24 * 60 * 60_000;
/** Longer than any handler runs. A first copy with no reply by then died with its server. */
const ABANDONED_MS = 60_000;
const LONGEST_WAIT_MS = 10_000;
const POLL_MS = 100;
const CIPHER = 'aes-256-ctr';
const OTHER_REQUEST = 'That Idempotency-Key was used for a different request.';

interface Encrypted {
  nonce: string;
  text: string;
}

interface RequestRecord {
  _id: string;
  fingerprint: string;
  receivedAt: Date;
  /** Absent while the first copy runs. */
  reply?: Encrypted;
}

export interface KeyedRequest {
  /** Keys count for one caller alone. */
  callerId: string;
  key: string;
  /** What is asked. A key that comes again with anything else is refused. */
  content: unknown;
}

/** Runs a request once, and gives each later copy of it the first one's reply. */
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

  async function claim(_id: string, fingerprint: string): Promise<boolean> {
    const abandoned = { reply: null, receivedAt: { $lt: new Date(Date.now() - ABANDONED_MS) } };
    const record = { fingerprint, receivedAt: new Date() };
    try {
      await requests.updateOne({ _id, ...abandoned }, record, { upsert: true });
      return true;
    } catch (error) {
      if (isDuplicateKey(error)) return false;
      throw error;
    }
  }

  return async ({ callerId, key, content }, run) => {
    const derive = (purpose: string): Buffer =>
      createHmac('sha256', key).update(`${callerId} ${purpose}`).digest();
    const _id = derive('id').toString('hex');
    const fingerprint = derive(JSON.stringify(content)).toString('hex');
    // A reply may hold a new token. The key is not stored, so only the caller can unlock it.
    const secret = derive('reply');

    const givesUpAt = Date.now() + LONGEST_WAIT_MS;
    while (!(await claim(_id, fingerprint))) {
      const first = await requests.findById(_id).lean();
      if (first && first.fingerprint !== fingerprint)
        throw new Refusal('key-reused', OTHER_REQUEST);
      if (first?.reply) return decrypt(first.reply, secret);
      if (Date.now() > givesUpAt) throw new Refusal('unavailable');
      await sleep(POLL_MS);
    }

    const result = await run().catch(async (error: unknown) => {
      await requests.deleteOne({ _id });
      throw error;
    });
    await requests.updateOne({ _id }, { reply: encrypt(result, secret) });
    return result;
  };
}

function encrypt(value: unknown, secret: Buffer): Encrypted {
  const nonce = randomBytes(16);
  const cipher = createCipheriv(CIPHER, secret, nonce);
  const text = Buffer.concat([cipher.update(JSON.stringify(value)), cipher.final()]);
  return { nonce: nonce.toString('base64'), text: text.toString('base64') };
}

function decrypt({ nonce, text }: Encrypted, secret: Buffer): unknown {
  const cipher = createDecipheriv(CIPHER, secret, Buffer.from(nonce, 'base64'));
  return JSON.parse(Buffer.concat([cipher.update(text, 'base64'), cipher.final()]).toString());
}
