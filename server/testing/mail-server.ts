import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { eventually } from './eventually.ts';

/** A real SMTP server on loopback that keeps what it is sent. */
export async function startMailServer() {
  const received = [];
  function rejectionAt(stage) {
    if (mail.rejects !== stage) return null;
    mail.rejected += 1;
    return Object.assign(new Error('Not wanted'), { responseCode: mail.rejectionCode });
  }
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onConnect: (_session, done) => done(mail.isDown ? new Error('Down for repairs') : undefined),
    onRcptTo: (_address, _session, done) => done(rejectionAt('recipient')),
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

  const to = (address) => received.filter(({ recipients }) => recipients.includes(address));
  const mail = {
    isDown: false,
    /** What it answers with `rejectionCode`: `'recipient'` or `'message'`. */
    rejects: undefined,
    rejectionCode: 550,
    /** How often it has. */
    rejected: 0,
    /** Awaited between reading a message and answering. */
    beforeTaking: undefined,
    settings: {
      SMTP_URL: `smtp://127.0.0.1:${server.server.address().port}`,
      MAIL_FROM: 'signs@example.com',
    },
    to,
    /** The link in the nth message to an address, once that has come. */
    linkFor: (address, nth = 0) => eventually(() => to(address)[nth].text.match(/http\S+/)[0]),
    close: () => new Promise((done) => server.close(done)),
  };
  return mail;
}
