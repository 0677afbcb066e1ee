import { z } from 'zod';
import type { Config } from '#server/platform/runtime/config.ts';
import { createLog } from '#server/platform/runtime/log.ts';
import { checkMail, createMailer } from '#server/platform/runtime/mail.ts';
import { messageOf } from '#server/platform/runtime/startup-error.ts';
import { defect, ok, unchecked, warning, type Finding } from './finding.ts';

async function sendTest(config: Config, to: string): Promise<Finding> {
  if (!z.email().safeParse(to).success) {
    return defect('No test message was sent.', 'Give --mail-to one email address.');
  }
  const subject = `A test from ${config.SERVICE_NAME}`;
  try {
    await createMailer(config, createLog('silent')).send({ to, subject, text: 'Mail works.' });
    return ok(`The mail server took a message for ${to}. See that it arrives, and not as spam.`);
  } catch (error) {
    return defect('The test message was not taken.', messageOf(error));
  }
}

export async function checkMailServer(config: Config, to: string | undefined): Promise<Finding[]> {
  if (!config.SMTP_URL) {
    const text = 'There is no mail server, so password resets and alerts reach nobody.';
    return [(to ? defect : warning)(text, 'Set SMTP_URL and MAIL_FROM.')];
  }
  const problem = await checkMail(config);
  if (problem) return [defect('Mail cannot be sent.', problem)];
  return [
    ok('The mail server accepts the connection as SMTP_URL describes it, and the sender.'),
    to === undefined
      ? unchecked('Nothing was sent.', 'To try delivery, add --mail-to and your address.')
      : await sendTest(config, to),
  ];
}
