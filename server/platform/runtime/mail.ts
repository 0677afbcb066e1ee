import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { createTransport } from 'nodemailer';
import { Refusal } from '#shared/core/refusal.ts';
import type { Config } from './config.ts';
import { makePrivateFolder, removeOlderThan } from './data-folder.ts';
import type { Log } from './log.ts';
import { MailError } from './mail-error.ts';
import { mustEncrypt } from './mail-url.ts';
import { newId } from './random.ts';
import { messageOf } from './startup-error.ts';

const SMTP_TIMEOUT_MS = 10_000;
/** The app gives up on a request after 20 s, and must hear the outcome before that. */
const WAITED_FOR_MS = 15_000;
const OUTBOX_KEPT_MS = 30 * 24 * 60 * 60_000;

/** Plain text only, so that what users typed cannot become markup. */
export interface Email {
  to: string;
  /** In place of the service's. The address that it comes from stays the same. */
  senderName?: string;
  subject: string;
  text: string;
}

interface Carrier {
  /** Throws when mail could not go out now. */
  verify: () => Promise<unknown>;
  send: (message: Email, signal?: AbortSignal) => Promise<unknown>;
  /** Delivers nothing, but throws as `send` would if the sender or this address is rejected. */
  rehearse: (to: string) => Promise<unknown>;
}

export interface Mailer extends Pick<Carrier, 'verify' | 'send'> {
  /** These two say whether it went well, soon enough for a request to wait, and log why not. */
  trySend: (message: Email) => Promise<boolean>;
  rehearse: (to: string) => Promise<boolean>;
  sweepOutbox: () => Promise<void>;
}

/** With neither setting there is no mail server, and the message is saved in the outbox. */
export function operatorAddress({ CONTACT_EMAIL, MAIL_FROM }: Config): string {
  return CONTACT_EMAIL ?? MAIL_FROM ?? 'the operator';
}

export function createMailer(config: Config, log: Log): Mailer {
  const outbox = join(config.DATA_DIR, 'outbox');
  const carrier = config.SMTP_URL ? smtpCarrier(config) : outboxCarrier(outbox, log);

  async function succeeds(sending: Promise<unknown>, subject?: string): Promise<boolean> {
    try {
      await sending;
      return true;
    } catch (error) {
      log.error({ reason: messageOf(error), subject }, 'mail was not sent');
      return false;
    }
  }

  return {
    send: carrier.send,
    verify: () =>
      carrier.verify().catch((error: unknown) => {
        log.warn({ reason: messageOf(error) }, 'mail cannot be sent');
        throw new Refusal('unavailable');
      }),
    trySend: (message) =>
      succeeds(carrier.send(message, AbortSignal.timeout(WAITED_FOR_MS)), message.subject),
    rehearse: (to) => succeeds(carrier.rehearse(to)),
    sweepOutbox: () => removeOlderThan(outbox, OUTBOX_KEPT_MS),
  };
}

/**
 * Tries the connection, TLS, the password and the sender, and delivers nothing. Gives the cause of a
 * failure and what to do about it. For a config with `SMTP_URL`.
 */
export async function checkMail(config: Config): Promise<string | undefined> {
  try {
    await smtpCarrier(config).rehearse(config.MAIL_FROM ?? '');
    return undefined;
  } catch (error) {
    // An address that sends need not have a mailbox.
    return error instanceof MailError && error.code === 'recipient' ? undefined : messageOf(error);
  }
}

function explain(error: unknown): never {
  throw new MailError(error);
}

function smtpCarrier({ SMTP_URL = '', SERVICE_NAME, MAIL_FROM = '' }: Config): Carrier {
  const options = {
    url: SMTP_URL,
    requireTLS: mustEncrypt(SMTP_URL),
    connectionTimeout: SMTP_TIMEOUT_MS,
    greetingTimeout: SMTP_TIMEOUT_MS,
    socketTimeout: SMTP_TIMEOUT_MS,
  };
  // A mail server may take its time to scan a message.
  const patient = { ...options, socketTimeout: SMTP_TIMEOUT_MS * 3 };
  const transport = createTransport(patient);
  const from = { name: SERVICE_NAME, address: MAIL_FROM };

  return {
    verify: () => createTransport(options).verify().catch(explain),
    send: ({ to: address, senderName: name = from.name, subject, text }, signal) =>
      transport
        .sendMail({ from: { ...from, name }, to: { name: '', address }, subject, text, signal })
        .catch(explain),

    // The text is read only once both addresses are accepted. A mail server discards a message
    // whose connection ends there.
    async rehearse(address) {
      let isAccepted = false;
      const text = new Readable({
        read() {
          isAccepted = true;
          this.destroy(new Error('Only a rehearsal.'));
        },
      });
      const rehearsal = createTransport(patient).use('stream', ({ message }, done) => {
        message.processFunc(() => text);
        done();
      });
      const signal = AbortSignal.timeout(WAITED_FOR_MS);
      await rehearsal
        .sendMail({ from, to: { name: '', address }, signal })
        .catch((error: unknown) => {
          if (!isAccepted) explain(error);
        });
    },
  };
}

// Saved as it reads, since mail's own encoding would break a long link across lines.
function outboxCarrier(folder: string, log: Log): Carrier {
  return {
    verify: () => makePrivateFolder(folder),
    rehearse: () => makePrivateFolder(folder),
    async send({ to, subject, text }) {
      const name = `${new Date().toISOString().replace(/:/g, '-')}-${newId().slice(0, 6)}.txt`;
      const path = join(await makePrivateFolder(folder), name);
      await writeFile(path, `To: ${to}\nSubject: ${subject}\n\n${text}\n`, { mode: 0o600 });
      log.info({ path }, 'mail saved to the outbox, because SMTP_URL is not set');
    },
  };
}
