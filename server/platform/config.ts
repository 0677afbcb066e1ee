import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { z } from 'zod';
import { DEFAULT_MAX_ITEMS, HIGHEST_MAX_ITEMS } from '#shared/feed/limits.ts';
import { StartupError } from './startup-error.ts';

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const rule = `a whole number from ${min} to ${max}`;
  return z
    .string()
    .regex(/^\d+$/, rule)
    .transform(Number)
    .refine((value) => value >= min && value <= max, rule);
}

const WEB_ADDRESS = 'an address with no path, such as https://signs.example.com';

const webAddress = z
  .url({ protocol: /^https?$/, error: WEB_ADDRESS, abort: true })
  .refine((url) => new URL(url).pathname === '/', WEB_ADDRESS)
  .transform((url) => new URL(url).origin);

const settingsSchema = z.object({
  PORT: wholeNumber(0, 65_535).default(3000),
  HOST: z
    .union([z.ipv4(), z.ipv6(), z.hostname()], 'an address to listen on, such as 0.0.0.0')
    .default('127.0.0.1'),
  PUBLIC_URL: webAddress.optional(),
  TRUST_PROXY: wholeNumber(0, 10).default(0),
  DATA_DIR: z
    .string()
    .transform((path) => resolve(path))
    .prefault('data'),
  MONGODB_URI: z
    .string()
    .regex(/^mongodb(\+srv)?:\/\/./, 'a connection string that starts with mongodb://')
    .optional(),
  MONGOD_PATH: z.string().optional(),
  MAX_FEED_ITEMS: wholeNumber(1, HIGHEST_MAX_ITEMS).default(DEFAULT_MAX_ITEMS),
  SIGN_UPS_PER_HOUR: wholeNumber(1, 1_000_000).default(100),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'debug, info, warn, error or silent')
    .default('info'),
});

export type Config = z.output<typeof settingsSchema>;

export const SETTING_NAMES = Object.keys(settingsSchema.shape);

/** An empty setting counts as unset, which is what `NAME=` in an env file means to most people. */
export function readConfig(environment: Record<string, string | undefined>): Config {
  const given = SETTING_NAMES.map((name) => [name, environment[name]?.trim() || undefined]);
  const result = settingsSchema.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;

  // The value is left out of the message because it may hold a password.
  const [issue] = result.error.issues;
  throw new StartupError(
    `The setting ${String(issue?.path[0])} is not valid. Set it to ${issue?.message}, or leave it unset.`,
  );
}

/** The environment's settings, over those of a `.env` file in the working folder. */
export function loadConfig(): Config {
  if (existsSync('.env')) process.loadEnvFile();
  return readConfig(process.env);
}
