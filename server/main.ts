import { Command } from 'commander';
import { accountCommands } from './account-commands.ts';
import { backupCommand, restoreCommand } from './backup/commands.ts';
import { loadConfig } from './platform/config.ts';
import { commandName } from './platform/installation.ts';
import { runUntilStopped } from './platform/lifetime.ts';
import { VERSION } from './platform/project-root.ts';
import { serve } from './serve.ts';

const program = new Command(commandName())
  .version(VERSION)
  .description('Digital signage and kiosks. Settings come from the environment or from .env.')
  .option('--demo', 'add a sample business and print how to sign in to it')
  .addCommand(accountCommands())
  .addCommand(backupCommand())
  .addCommand(restoreCommand())
  .action((options: { demo?: boolean }) =>
    runUntilStopped((lifetime) => serve(loadConfig(), options, lifetime)),
  );

await program.parseAsync();
