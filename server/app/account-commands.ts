import { Command } from 'commander';
import { connectDatabase } from '#server/platform/db/database.ts';
import { borrowDatabase } from '#server/platform/db/storage.ts';
import { addressesOf } from '#server/platform/runtime/addresses.ts';
import { loadConfig } from '#server/platform/runtime/config.ts';
import { runThenExit } from '#server/platform/runtime/lifetime.ts';
import { createLog } from '#server/platform/runtime/log.ts';
import { NO_FFMPEG } from '#server/platform/runtime/programs/find-ffmpeg.ts';
import { newPassword } from '#server/platform/runtime/random.ts';
import { verbatim } from '#shared/core/message.ts';
import { parse } from '#shared/core/parse.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { emailSchema, signUpSchema } from '#shared/identity/auth.ts';
import type { Member } from '#shared/identity/permissions.ts';
import { createServices, type Services } from './modules.ts';

/** Runs a command on the stored data, whether or not a server is running, and prints its answer. */
function run(command: (services: Services) => Promise<string>): Promise<never> {
  return runThenExit(async (lifetime) => {
    const config = loadConfig();
    const log = createLog(config.LOG_LEVEL);
    const database = await connectDatabase(await borrowDatabase({ config, log, lifetime }));
    lifetime.onEnd(database.close);
    const addresses = addressesOf(config, config.PORT);
    const services = await createServices({ config, log, database, addresses, ffmpeg: NO_FFMPEG });
    console.log(await command(services));
  });
}

async function memberAt({ accounts }: Services, email: string): Promise<Member> {
  const member = await accounts.memberByEmail(parse(emailSchema, email));
  if (!member) throw new Refusal('user-not-found', verbatim(`No account has the email ${email}.`));
  return member;
}

/** An owner's staff go with them, or a disabled owner could carry on through a second account. */
async function setDisabled(services: Services, email: string, isDisabled: boolean): Promise<void> {
  const { accounts, businesses, staff } = services;
  const member = await memberAt(services, email);
  const isOwner = member.role === 'owner';
  if (isOwner && isDisabled) await staff.eraseAll(member.businessId);
  const members = isOwner ? await businesses.membersOf(member.businessId) : [member];
  for (const { userId } of members) await accounts.setDisabled(userId, isDisabled);
}

export function accountCommands(): Command {
  const group = new Command('accounts').description('manage accounts, with the server up or down');

  group
    .command('list')
    .description('print each account’s email, state and business, separated by tabs')
    .action(() =>
      run(async ({ accounts }) => {
        const rows = (await accounts.list()).map(({ email, isDisabled, businessName }) =>
          [email, isDisabled ? 'disabled' : 'enabled', businessName].join('\t'),
        );
        return rows.join('\n');
      }),
    );

  group
    .command('create <email> <business-name>')
    .description('open an account, even while sign-up is closed, and print its password')
    .option('--time-zone <zone>', 'such as Europe/Paris', 'UTC')
    .action((email: string, businessName: string, { timeZone }: { timeZone: string }) =>
      run(async ({ accounts }) => {
        const password = newPassword();
        await accounts.signUp(parse(signUpSchema, { email, businessName, password, timeZone }));
        return `Created ${email} with the password ${password}`;
      }),
    );

  group
    .command('disable <email>')
    .description('sign an account out and keep it out, with an owner’s staff; displays play on')
    .action((email: string) =>
      run(async (services) => {
        await setDisabled(services, email, true);
        return `Disabled ${email}`;
      }),
    );

  group
    .command('enable <email>')
    .description('let a disabled account sign in again, with an owner’s staff')
    .action((email: string) =>
      run(async (services) => {
        await setDisabled(services, email, false);
        return `Enabled ${email}`;
      }),
    );

  group
    .command('delete <email>')
    .description('delete an owner’s business with all its data, or one staff account')
    .requiredOption('--yes', 'confirm that this cannot be undone')
    .action((email: string) =>
      run(async (services) => {
        const { role, userId, businessId } = await memberAt(services, email);
        if (role !== 'owner') {
          await services.accounts.remove(userId);
          return `Deleted the staff account of ${email}`;
        }
        await services.accounts.deleteBusiness(businessId);
        return `Deleted the business of ${email}`;
      }),
    );

  return group;
}
