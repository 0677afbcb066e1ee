import { Command } from 'commander';
import { backupCommand, restoreCommand } from '#server/backup/commands.ts';
import { loadConfig } from '#server/platform/runtime/config.ts';
import { commandName } from '#server/platform/runtime/installation.ts';
import { runUntilStopped } from '#server/platform/runtime/lifetime.ts';
import { VERSION } from '#server/platform/runtime/project-root.ts';
import { accountCommands } from './account-commands.ts';
import { doctorCommand } from './doctor/command.ts';
import { serve } from './serve.ts';
import { serviceCommand } from './service/command.ts';

const program = new Command(commandName())
  .version(VERSION)
  .description('Digital signage and kiosks. Settings come from the environment or from .env.')
  .option('--demo', 'add a sample business and print how to sign in to it')
  .addCommand(accountCommands())
  .addCommand(backupCommand())
  .addCommand(restoreCommand())
  .addCommand(serviceCommand())
  .addCommand(doctorCommand())
  .action((options: { demo?: boolean }) =>
    runUntilStopped((lifetime) => serve(loadConfig(), options, lifetime)),
  );

await program.parseAsync();
