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
export function handleSignals(): void {
  for (const signal of FATAL) {
    const number = constants.signals[signal];
    // A tool that was loaded before the game may have a use for it, as a profiler has.
    const isTaken =
      process.listenerCount(signal) > 0 ||
      (signal === 'SIGPROF' && process.execArgv.includes('--cpu-prof'));
    if (number && !isTaken) process.on(signal, () => process.exit(128 + number));
  }
  // Past a limit on file size, the write then fails like any other.
  if (constants.signals.SIGXFSZ) process.on('SIGXFSZ', () => undefined);
}
