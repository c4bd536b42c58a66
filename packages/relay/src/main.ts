import { parseArgs } from 'node:util';
import { DEFAULT_LIMITS, type RelayLimits } from './hub/limits.ts';
import { startRelay } from './server/start.ts';

const DEFAULT_PORT = '8426';

/** Each limit by its flag, such as `--max-rooms-per-address`. */
const LIMIT_FLAGS = Object.entries(DEFAULT_LIMITS).map(([key, value]) => ({
  flag: `max-${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`,
  key,
  value,
}));

const USAGE = `Usage: tickloom-relay [--port N] [--host H] [--origin URL]... [--trust-proxy] [limits]

Carries the online matches of any Tickloom game. It answers /health and /metrics too.

  --port N       0 for any free one (default ${DEFAULT_PORT})
  --host H       0.0.0.0 opens it to other computers (default 127.0.0.1)
  --origin URL   a site whose pages may connect (default: any)
  --trust-proxy  take clients' addresses from X-Forwarded-For

Limits, with their defaults:
${LIMIT_FLAGS.map(({ flag, value }) => `  --${flag} ${value}`).join('\n')}`;

/** Runs the `tickloom-relay` command until a signal stops it, and returns its exit code. */
export async function main(args: string[]): Promise<number> {
  try {
    const { values } = parseArgs({
      args,
      options: {
        ...Object.fromEntries(LIMIT_FLAGS.map(({ flag }) => [flag, { type: 'string' } as const])),
        port: { type: 'string', default: DEFAULT_PORT },
        host: { type: 'string' },
        origin: { type: 'string', multiple: true },
        'trust-proxy': { type: 'boolean' },
        help: { type: 'boolean', short: 'h' },
      },
    });
    if (values.help) {
      console.log(USAGE);
      return 0;
    }
    if (values.host === '') throw new Error('--host needs an address, such as 127.0.0.1 or 0.0.0.0.');
    const relay = await startRelay({
      port: readWhole('port', values.port, 0, 65_535),
      host: values.host,
      origins: values.origin?.map(readOrigin),
      trustProxy: values['trust-proxy'],
      limits: readLimits(values),
    });
    const stopped = new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
    console.log(relay.url);
    await stopped;
    await relay.close();
    return 0;
  } catch (error) {
    console.error(`tickloom-relay: ${error instanceof Error ? error.message : error}`);
    return 2;
  }
}

function readLimits(values: Record<string, unknown>): Partial<RelayLimits> {
  const given = LIMIT_FLAGS.filter(({ flag }) => values[flag] !== undefined);
  return Object.fromEntries(given.map(({ flag, key }) => [key, readWhole(flag, String(values[flag]), 1, 1e9)]));
}

function readWhole(flag: string, text: string, min: number, max: number): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new Error(`--${flag} must be a whole number from ${min} to ${max}, not "${text}".`);
}

function readOrigin(text: string): string {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return text;
  throw new Error(`--origin must be a site's address, such as https://games.example, not "${text}".`);
}
