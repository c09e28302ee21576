import { type Logger, type LoggerOptions, pino, stdSerializers } from 'pino';
import pretty from 'pino-pretty';
import { printable } from '../terminal/printable.ts';
import { withoutSecrets } from '../terminal/secrets.ts';
import type { Settings } from './flags.ts';

/** The join options that are secrets. They are redacted at any depth of a log entry. */
const SECRET_FIELDS = new Set(['password', 'pass', 'browser', 'secret', 'authorization']);

/** pino's own writer throws or spins once a terminal has closed or a disk is full. Our stdout only loses the lines. */
export function createLog(
  { logLevel: level, logFormat }: Pick<Settings, 'logLevel' | 'logFormat'>,
  stdout: NodeJS.WriteStream,
): Logger {
  const options: LoggerOptions = { level, serializers: { err: describeError }, hooks: { streamWrite: censor } };
  if (logFormat === 'json' || (logFormat === 'auto' && !stdout.isTTY)) return pino(options, stdout);
  // Fields are printed as JSON, but Colyseus's own messages may quote a request.
  const messageFormat = ({ msg }: Record<string, unknown>): string => printable(String(msg));
  const colorize = stdout.isTTY === true && stdout.hasColors();
  const look = { ignore: 'pid,hostname', translateTime: 'SYS:yyyy-mm-dd HH:MM:ss', singleLine: true, colorize };
  return pino(options, pretty({ ...look, messageFormat, destination: stdout }));
}

/** pino would log every property of an error, and libraries attach their input: ioredis its command, Node a URL. */
function describeError(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const { type, message, stack, code } = stdSerializers.err(error);
  return { type, message, stack, code };
}

/** Redacts secrets from every finished log line, so that no caller has to. */
function censor(line: string): string {
  const fields = JSON.parse(line, (name, value: unknown) => {
    if (SECRET_FIELDS.has(name)) return '***';
    return typeof value === 'string' ? withoutSecrets(value) : value;
  });
  return `${JSON.stringify(fields)}\n`;
}
