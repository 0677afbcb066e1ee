import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { eventually } from './eventually.ts';

// Valid from 2000 to 9999. The authority's own key was thrown away, so it can sign nothing more.
const pemPath = (name) => resolve(`server/testing/certificates/${name}.pem`);
const keysOf = (name) => ({ key: readFileSync(pemPath('key')), cert: readFileSync(pemPath(name)) });

const USER = 'signs@example.com';

/**
 * A real SMTP server on loopback that keeps what it is sent. `tls` is `'implicit'` or `'starttls'`,
 * and `certificate` is `'loopback'` or `'wrong-name'`. With a `password`, it takes no mail without.
 */
export async function startMailServer({ tls = '', password = '', certificate = 'loopback' } = {}) {
  const received = [];
  function rejectionAt(stage, words = 'Not wanted') {
    if (mail.rejects !== stage) return null;
    mail.rejected += 1;
    return Object.assign(new Error(words), { responseCode: mail.rejectionCode });
  }
  const server = new SMTPServer({
    ...(tls && keysOf(certificate)),
    secure: tls === 'implicit',
    disabledCommands: [...(tls ? [] : ['STARTTLS']), ...(password ? [] : ['AUTH'])],
    disableReverseLookup: true,
    closeTimeout: 100,
    onConnect(_session, done) {
      if (mail.hangsAt !== 'greeting') done(mail.isDown ? new Error('Down for repairs') : null);
    },
    onAuth({ username, password: given }, { secure }, done) {
      mail.logins.push({ password: given, secure });
      if (username === USER && given === mail.password) done(null, { user: username });
      else done(new Error(`${given} is wrong`));
    },
    onMailFrom(_address, _session, done) {
      if (mail.hangsAt !== 'sender') done(rejectionAt('sender'));
    },
    onRcptTo: ({ address }, _session, done) =>
      done(
        rejectionAt('recipient', `No mailbox ${address.replace('@', ' at ')}`) ??
          rejectionAt('sender-late', 'Sender address rejected: not owned by user'),
      ),
    onData(stream, { envelope }, done) {
      simpleParser(stream).then(async (message) => {
        await mail.beforeTaking?.();
        const rejection = rejectionAt('message');
        if (rejection) return done(rejection);
        received.push({ ...message, recipients: envelope.rcptTo.map(({ address }) => address) });
        done();
      }, done);
    },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  // A client that distrusts the certificate hangs up, which is reported as an error.
  if (tls) server.on('error', () => undefined);
  const scheme = tls === 'implicit' ? 'smtps' : 'smtp';
  const login = password && `${USER}:${password}@`;

  const to = (address) => received.filter(({ recipients }) => recipients.includes(address));
  const mail = {
    isDown: false,
    /** Where it stops answering: `'greeting'` or `'sender'`. */
    hangsAt: undefined,
    password,
    logins: [],
    useCertificate: (name) => server.updateSecureContext(keysOf(name)),
    /**
     * What it answers with `rejectionCode`: `'sender'`, `'recipient'` or `'message'`. With
     * `'sender-late'` it rejects the sender on hearing the recipient, as Postfix does.
     */
    rejects: undefined,
    rejectionCode: 550,
    /** How often it has. */
    rejected: 0,
    /** Awaited between reading a message and answering. */
    beforeTaking: undefined,
    settings: {
      SMTP_URL: `${scheme}://${login}127.0.0.1:${server.server.address().port}`,
      MAIL_FROM: USER,
      ...(tls && { NODE_EXTRA_CA_CERTS: pemPath('authority') }),
    },
    to,
    /** The link in the nth message to an address, once that has come. */
    linkFor: (address, nth = 0) => eventually(() => to(address)[nth].text.match(/http\S+/)[0]),
    close: () => new Promise((done) => server.close(done)),
  };
  return mail;
}
