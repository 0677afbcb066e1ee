import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { createTransport } from 'nodemailer';
import { Refusal } from '#shared/core/refusal.ts';
import type { Config } from './config.ts';
import { makePrivateFolder, removeOlderThan } from './data-folder.ts';
import type { Log } from './log.ts';
import { newId } from './random.ts';
import { messageOf } from './startup-error.ts';

const SMTP_TIMEOUT_MS = 10_000;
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
  send: (message: Email) => Promise<unknown>;
  /** Delivers nothing, but throws as `send` would if the sender or this address is rejected. */
  rehearse: (to: string) => Promise<unknown>;
}

export interface Mailer extends Pick<Carrier, 'verify' | 'send'> {
  /** These two say whether it went well, and log why not. */
  trySend: (message: Email) => Promise<boolean>;
  rehearse: (to: string) => Promise<boolean>;
  sweepOutbox: () => Promise<void>;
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
    trySend: (message) => succeeds(carrier.send(message), message.subject),
    rehearse: (to) => succeeds(carrier.rehearse(to)),
    sweepOutbox: () => removeOlderThan(outbox, OUTBOX_KEPT_MS),
  };
}

function smtpCarrier({ SMTP_URL, SERVICE_NAME, MAIL_FROM = '' }: Config): Carrier {
  const options = {
    url: SMTP_URL,
    connectionTimeout: SMTP_TIMEOUT_MS,
    greetingTimeout: SMTP_TIMEOUT_MS,
    socketTimeout: SMTP_TIMEOUT_MS * 3,
  };
  const transport = createTransport(options);
  const from = { name: SERVICE_NAME, address: MAIL_FROM };

  return {
    verify: () => transport.verify(),
    send: ({ to, senderName: name = from.name, subject, text }) =>
      transport.sendMail({ from: { ...from, name }, to: { name: '', address: to }, subject, text }),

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
      const rehearsal = createTransport(options).use('stream', ({ message }, done) => {
        message.processFunc(() => text);
        done();
      });
      await rehearsal.sendMail({ from, to: { name: '', address } }).catch((error: unknown) => {
        if (!isAccepted) throw error;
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
