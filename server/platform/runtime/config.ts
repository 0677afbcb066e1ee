import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { z } from 'zod';
import { DEFAULT_MAX_ITEMS, HIGHEST_MAX_ITEMS } from '#shared/feed/limits.ts';
import { DEFAULT_SERVICE_NAME } from '#shared/identity/site.ts';
import { defaultDataDir } from './installation.ts';
import { tidyMailUrl } from './mail-url.ts';
import { codeOf, StartupError } from './startup-error.ts';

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

const folder = z.string().transform((path) => resolve(path));

const emailAddress = z.email('an email address such as signs@example.com');

const mailServer = z
  .string()
  .transform(tidyMailUrl)
  .pipe(z.string('an address such as smtps://user:password@mail.example.com'));

const listeningAddress = z
  .union([z.ipv4(), z.ipv6(), z.hostname()], 'an address to listen on, such as 0.0.0.0')
  .default('127.0.0.1');

const addressList = z
  .string()
  .transform((list) => list.split(/\s*,\s*/).filter(Boolean))
  .pipe(
    z.array(
      z.union(
        [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()],
        'addresses or ranges with commas, such as 10.0.0.7,192.168.1.0/24',
      ),
    ),
  );

const settingsSchema = z.object({
  PORT: wholeNumber(0, 65_535).default(3000),
  HOST: listeningAddress,
  PUBLIC_URL: webAddress.optional(),
  TRUST_PROXY: wholeNumber(0, 10).default(0),
  DATA_DIR: folder.prefault(defaultDataDir),
  BACKUP_DIR: folder.optional(),
  AUTOMATIC_BACKUPS: z.enum(['on', 'off'], 'on or off').default('on'),
  MONGODB_URI: z
    .string()
    .regex(/^mongodb(\+srv)?:\/\/./, 'a connection string that starts with mongodb://')
    .optional(),
  MONGOD_PATH: z.string().optional(),
  FFMPEG_PATH: z.string().optional(),
  LIBREOFFICE_PATH: z.string().optional(),
  STORAGE_QUOTA_MB: wholeNumber(1, 1_000_000).default(2048),
  DISK_RESERVE_MB: wholeNumber(0, 1_000_000_000).optional(),
  MAX_FEED_ITEMS: wholeNumber(1, HIGHEST_MAX_ITEMS).default(DEFAULT_MAX_ITEMS),
  FETCH_ALLOW: addressList.default([]),
  SIGN_UPS_PER_HOUR: wholeNumber(1, 1_000_000).default(100),
  SIGN_UP: z.enum(['open', 'closed'], 'open or closed').default('open'),
  SERVICE_NAME: z
    .string()
    .regex(/^.{1,40}$/u, 'one line of up to 40 characters')
    .default(DEFAULT_SERVICE_NAME),
  CONTACT_PHONE: z
    .string()
    .regex(/^\+?[\d ()./-]{3,30}$/, 'a phone number such as +44 20 7946 0000')
    .optional(),
  CONTACT_EMAIL: emailAddress.optional(),
  SMTP_URL: mailServer.optional(),
  MAIL_FROM: emailAddress.optional(),
  CUSTOMER_MAILS_PER_DAY: wholeNumber(1, 10_000_000).default(5000),
  GOOGLE_CLIENT_ID: z.string().optional(),
  GOOGLE_CLIENT_SECRET: z.string().optional(),
  GOOGLE_STAND_IN_URL: webAddress.optional(),
  METRICS_PORT: wholeNumber(0, 65_535).optional(),
  METRICS_HOST: listeningAddress,
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'debug, info, warn, error or silent')
    .default('info'),
});

export type Config = z.output<typeof settingsSchema>;

export const SETTING_NAMES = Object.keys(settingsSchema.shape);

type Environment = Record<string, string | undefined>;

/** Containers are handed their secrets as files, which keeps them out of the environment. */
function databaseUriIn({ MONGODB_URI, MONGODB_URI_FILE }: Environment): string | undefined {
  if (!MONGODB_URI_FILE) return MONGODB_URI;
  if (MONGODB_URI) throw new StartupError('Set MONGODB_URI or MONGODB_URI_FILE, but not both.');
  let problem = 'it is empty';
  try {
    const uri = readFileSync(MONGODB_URI_FILE, 'utf8').trim();
    if (uri) return uri;
  } catch (error) {
    problem = String(codeOf(error));
  }
  throw new StartupError(
    `Cannot read MONGODB_URI_FILE (${problem}). Point it at a file that holds a connection string.`,
  );
}

/** An empty setting counts as unset, which is what `NAME=` in an env file means to most people. */
export function readConfig(environment: Environment): Config {
  const values: Environment = { ...environment, MONGODB_URI: databaseUriIn(environment) };
  const given = SETTING_NAMES.map((name) => [name, values[name]?.trim() || undefined]);
  const result = settingsSchema.safeParse(Object.fromEntries(given));
  if (result.success) return requireCompanions(result.data);

  // The value is left out of the message because it may hold a password.
  const [issue] = result.error.issues;
  throw new StartupError(
    `The setting ${String(issue?.path[0])} is not valid. Set it to ${issue?.message}, or leave it unset.`,
  );
}

const COMPANIONS = [
  ['SMTP_URL', 'MAIL_FROM'],
  ['GOOGLE_CLIENT_ID', 'GOOGLE_CLIENT_SECRET'],
  ['GOOGLE_CLIENT_SECRET', 'GOOGLE_CLIENT_ID'],
] as const;

function requireCompanions(config: Config): Config {
  for (const [name, needed] of COMPANIONS) {
    if (config[name] && !config[needed]) {
      throw new StartupError(`The setting ${name} needs ${needed}. Set both, or neither.`);
    }
  }
  return config;
}

// What is left of such a line can still be an address, of a server that is not the one meant.
const CUT_MAIL_URL = /^\s*(?:export\s+)?SMTP_URL\s*=[ \t]*[^\s"'`#]+#\S*@/m;

function loadEnvFile(): void {
  if (process.env.SMTP_URL === undefined && CUT_MAIL_URL.test(readFileSync('.env', 'utf8'))) {
    throw new StartupError(
      "In .env, a # starts a comment, which cuts SMTP_URL short. Put the value in quotes: SMTP_URL='…'",
    );
  }
  process.loadEnvFile();
}

/** The environment's settings, over those of a `.env` file in the working folder. */
export function loadConfig(): Config {
  if (existsSync('.env')) loadEnvFile();
  return readConfig(process.env);
}
