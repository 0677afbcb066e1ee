import { z } from 'zod';
import { safeMessageOf } from './safe-errors.ts';
import { messageOf } from './startup-error.ts';

// No straight quotes, equals signs or URLs here, since the log would hide them.
const ADVICE = {
  unreachable: 'The mail server cannot be reached. Check the host and port in SMTP_URL.',
  silent:
    'The mail server did not answer in time. Check the host and port in SMTP_URL, and that it starts with smtps if the port expects TLS at once.',
  'not-tls':
    'The mail server does not expect TLS at once on this port. Start SMTP_URL with smtp in place of smtps, or use its TLS port, usually 465.',
  'no-starttls':
    'The mail server would not start TLS, so no password or mail was sent. Use its TLS port, or on a network that you trust, set requireTLS to false in SMTP_URL.',
  'wrong-name':
    'The mail server’s certificate is for another name. Put the name that is on the certificate in SMTP_URL.',
  expired:
    'The mail server’s certificate has expired or is not valid yet. Check this computer’s clock, or have the certificate renewed.',
  untrusted:
    'The mail server’s certificate is not trusted. If it is from your own authority, name that authority’s file in NODE_EXTRA_CA_CERTS, in the environment and not in .env.',
  password:
    'The mail server did not accept the user name and password. Check them in SMTP_URL; some providers need an app password.',
  'no-password': 'The mail server wants a user name and password, over TLS. Put them in SMTP_URL.',
  sender:
    'The mail server rejected the sender. Set MAIL_FROM to an address that you may send from.',
  recipient: 'The mail server rejected the recipient.',
  message: 'The mail server rejected the message.',
  other: 'The mail server turned us away or broke off.',
};

type MailCause = keyof typeof ADVICE;

/** What Nodemailer adds to an error. */
const failureSchema = z
  .object({
    code: z.string(),
    command: z.string(),
    response: z.string(),
    responseCode: z.number(),
    syscall: z.string(),
  })
  .partial()
  .catch({});

type Failure = z.output<typeof failureSchema>;

function causeOfAnswer({ code, command, response = '', responseCode }: Failure): MailCause {
  if (command === 'STARTTLS') return 'no-starttls';
  if (responseCode === 530) return 'no-password';
  if (command === 'MAIL FROM') return 'sender';
  // Postfix keeps its verdict on the sender until it has heard a recipient.
  if (command === 'RCPT TO')
    return /\bsender (address|verify)/i.test(response) ? 'sender' : 'recipient';
  return code === 'EMESSAGE' || command === 'DATA' ? 'message' : 'other';
}

function causeOf(failure: Failure, words: string): MailCause {
  const { code, response, syscall } = failure;
  if (code === 'EAUTH') return 'password';
  if (response) return causeOfAnswer(failure);
  if (code === 'ETIMEDOUT' || code === 'EABORT') return 'silent';
  if (code === 'EDNS' || syscall === 'connect') return 'unreachable';
  // Nodemailer passes on only the words of some TLS errors.
  if (/does not match certificate/.test(words)) return 'wrong-name';
  if (/certificate (has expired|is not yet valid)/.test(words)) return 'expired';
  if (/certificate/.test(words)) return 'untrusted';
  return /wrong version number|packet length too long/.test(words) ? 'not-tls' : 'other';
}

/** Why a mail server did not take a message, in words for the operator. */
export class MailError extends Error {
  override readonly name = 'MailError';
  readonly code: MailCause;
  /** The message less the mail server's own words, which may name the recipient in any form. */
  readonly advice: string;
  /** Whether this mail is refused for good. A fault in the settings can still be put right. */
  readonly isFinal: boolean;

  constructor(error: unknown) {
    const failure = failureSchema.parse(error);
    const { response, responseCode = 0 } = failure;
    const code = causeOf(failure, messageOf(error));
    const advice = ADVICE[code] + (responseCode ? ` Its code was ${responseCode}.` : '');
    // An answer to a password may repeat it.
    const words = code === 'password' ? '' : ` Details: ${safeMessageOf(response ?? error)}`;
    super(advice + words);
    this.code = code;
    this.advice = advice;
    this.isFinal = responseCode >= 500 && (code === 'recipient' || code === 'message');
  }
}
