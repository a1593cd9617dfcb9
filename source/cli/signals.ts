import { constants } from 'node:os';

/** Every signal that would end the game and can be caught. Not all of them exist everywhere. */
const FATAL = [
  'SIGINT',
  'SIGTERM',
  'SIGHUP',
  'SIGQUIT',
  'SIGABRT',
  'SIGALRM',
  'SIGBREAK',
  'SIGIO',
  'SIGPROF',
  'SIGPWR',
  'SIGSTKFLT',
  'SIGSYS',
  'SIGTRAP',
  'SIGUSR2',
  'SIGVTALRM',
  'SIGXCPU',
] as const;

/** Turns a signal into an ordinary exit, so that the terminal is given back and the game kept. */
export function handleSignals(prepare?: () => Promise<void>): void {
  for (const signal of FATAL) {
    const number = constants.signals[signal];
    // Leave a signal alone if a tool such as a profiler already uses it.
    const isTaken =
      process.listenerCount(signal) > 0 ||
      (signal === 'SIGPROF' && process.execArgv.includes('--cpu-prof'));
    if (!number || isTaken) continue;
    process.on(signal, async () => {
      // After a hang-up there is no terminal to wait for.
      if (signal !== 'SIGHUP') await prepare?.();
      process.exit(128 + number);
    });
  }
  // Ignoring this signal makes a write past the file size limit fail with an ordinary error.
  if (constants.signals.SIGXFSZ) process.on('SIGXFSZ', () => undefined);
}
