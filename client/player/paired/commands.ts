import { createRetry } from '#client/data/retry.ts';
import type { EventsFromDisplay, Reply } from '#shared/protocol/events.ts';
import type { Command } from '#shared/screens/screen.ts';
import { ignore } from '../guards.ts';

const RETRY_MS = 2000;

interface CommandOptions {
  /** Rejects when no answer comes. */
  claim: (request: Parameters<EventsFromDisplay['claim-command']>[0]) => Promise<Reply<boolean>>;
  run: Record<Command['kind'], () => void>;
}

/**
 * Returns the function to call with each list of recent commands. The server grants a command to
 * one page only, so the page that a reload brings is refused it, with no storage needed.
 */
export function followCommands({ claim, run }: CommandOptions): (recent: Command[]) => void {
  const pageId = Date.now().toString(36) + Math.random().toString(36).slice(2);
  const asked = new Set<string>();
  const retry = createRetry(askForNew, RETRY_MS);
  let commands: Command[] = [];

  async function ask({ id, kind }: Command): Promise<void> {
    asked.add(id);
    const reply = await claim({ commandId: id, pageId }).catch(ignore);
    if (reply && 'result' in reply) {
      if (reply.result) run[kind]();
      return;
    }
    // The grant may have been made and its answer lost. The same page is granted it again.
    asked.delete(id);
    retry.later();
  }

  function askForNew(): void {
    for (const command of commands) if (!asked.has(command.id)) void ask(command);
  }

  return (recent) => {
    commands = recent;
    askForNew();
  };
}
