import { z } from 'zod';
import { SetupError } from '../refusal.js';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

/** Each overrides the environment variable of the same name: `databaseUrl` for `DATABASE_URL`. */
export interface ServerOptions {
  readonly databaseUrl?: string;
  readonly host?: string;
  /** 0 picks a free port. */
  readonly port?: number;
  readonly corsOrigins?: readonly string[];
  readonly logLevel?: (typeof LOG_LEVELS)[number];
}

function wholeNumber(most: number) {
  const expected = `a whole number from 0 to ${most}`;
  return z.string().regex(/^\d+$/, expected).transform(Number).pipe(z.number().max(most, expected));
}

const isOrigin = (text: string): boolean => text === '*' || (URL.canParse(text) && new URL(text).origin === text);

// Each message completes "… must be".
const settingsSchema = z.object({
  databaseUrl: z
    .string()
    .regex(/^file:(?!:memory:)[^?]+$/, 'a path such as file:./data/sudoku.db')
    .default('file:./data/sudoku.db'),
  host: z
    .string()
    .regex(/^[\w.:%-]+$/, 'a host name or an IP address')
    .default('127.0.0.1'),
  port: wholeNumber(65535).default(4000),
  corsOrigins: z
    .string()
    .transform((list) => list.split(',').map((origin) => origin.trim().replace(/\/$/, '').toLowerCase()))
    .refine((origins) => origins.every(isOrigin), 'a comma-separated list of origins such as https://example.com, or *')
    .optional(),
  logLevel: z.enum(LOG_LEVELS, `one of ${LOG_LEVELS.join(', ')}`).default('info'),
});

export type Settings = z.infer<typeof settingsSchema>;

const toVariable = (key: string): string => key.replace(/[A-Z]/g, '_$&').toUpperCase();

export const VARIABLES = Object.keys(settingsSchema.shape).map(toVariable);

/** An empty value counts as unset. */
export function readSettings(options: ServerOptions = {}, environment = process.env): Settings {
  const keys = Object.keys(settingsSchema.shape) as (keyof ServerOptions)[];
  const values = new Map(keys.map((key) => [key, String(options[key] ?? environment[toVariable(key)] ?? '').trim()]));
  const { data, error } = settingsSchema.safeParse(Object.fromEntries([...values].filter(([, value]) => value !== '')));
  if (data) return data;

  const faults = error.issues.map(({ path, message }) => {
    const key = path[0] as keyof ServerOptions;
    // A URL can hold a password.
    const value = /url|secret/i.test(key) ? '' : ` is ${JSON.stringify(values.get(key))}, but`;
    return `${toVariable(key)}${value} must be ${message}.`;
  });
  throw new SetupError(faults.join('\n'));
}
