import manifest from '../../package.json' with { type: 'json' };
import { Random } from '../engine/random.ts';
import { InputError, parseWord } from '../flow/answers.ts';
import type { Environment } from '../flow/context.ts';
import { type Frontend, LineTooLongError } from '../flow/frontend.ts';
import { launch } from '../flow/launch.ts';
import { printable } from '../flow/printable.ts';
import { programCall } from '../flow/shell.ts';
import { randomId, shortSeed } from '../modes/seeds.ts';
import { causeOf, codeOf, StorageError } from '../storage/files.ts';
import { GRAPHICS, KEY_PRESETS, SPEEDS } from '../storage/preferences.ts';
import { closeProfile, openProfile, openUserProfile, type Profile } from '../storage/profile.ts';
import { type Arguments, parseArguments } from './arguments.ts';
import { detectCapabilities } from './capabilities.ts';
import { launchTargetOf } from './launch-target.ts';
import { handleSignals } from './signals.ts';
import { USAGE } from './usage.ts';

const EXIT = { done: 0, badFile: 1, wrongUsage: 2, bug: 70 };

const { stdin, stdout, stderr, env } = process;
const isInteractive = Boolean(stdin.isTTY && stdout.isTTY);

async function main(): Promise<void> {
  const args = parseArguments(process.argv.slice(2));
  if (args.toggles.help) return console.log(USAGE);
  if (args.toggles.version) return console.log(manifest.version);
  const environment = createEnvironment(
    args,
    isInteractive ? await openUserProfile() : openProfile(undefined),
  );
  const start = launchTargetOf(args, environment);

  const capabilities = detectCapabilities(args, env, stdout);
  // Call this after the screen has added its exit listener, so the terminal is restored first.
  const sayLastWords = (): void => {
    process.once('exit', () => {
      for (const line of closeProfile(environment.profile, programCall()))
        console.log(printable(line));
    });
  };
  const run = (frontend: Frontend): Promise<void> => launch(frontend, environment, start);

  if (
    isInteractive &&
    !args.toggles.plain &&
    env.TERM !== 'dumb' &&
    env.INK_SCREEN_READER !== 'true'
  ) {
    // If `fetch` exists, Ink's layout engine loads Node's HTTP client just to decode a data URL.
    Reflect.deleteProperty(globalThis, 'fetch');
    // Ink would take this variable as a request for React's developer tools.
    delete env.DEV;
    const { FullScreen } = await import('../ui/terminal/full-screen.tsx');
    const screen = new FullScreen(capabilities);
    handleSignals(() => screen.prepareToLeave());
    const playing = screen.run(run);
    sayLastWords();
    await playing;
  } else {
    const { PlainFrontend } = await import('../plain/plain.ts');
    sayLastWords();
    handleSignals();
    await run(new PlainFrontend({ input: stdin, output: stdout }, capabilities.isAscii));
  }
}

function createEnvironment({ values, toggles }: Arguments, profile: Profile): Environment {
  // With --seed, even the games that follow the first are the same every time.
  const { seed, speed, graphics, keys } = values;
  const seeds = Random.fromSeed(seed === undefined ? String(Math.random()) : `next/${seed}`);
  return {
    profile,
    overrides: {
      ...(speed !== undefined && { speed: parseWord(speed, '--speed', SPEEDS) }),
      ...(graphics !== undefined && { graphics: parseWord(graphics, '--graphics', GRAPHICS) }),
      ...(keys !== undefined && { keys: parseWord(keys, '--keys', KEY_PRESETS) }),
      ...(!toggles.mouse && { mouse: false }),
    },
    now: () => new Date(),
    newSeed: () => shortSeed(seeds),
    newId: () => randomId(Random.fromSeed(`${Math.random()}/${Math.random()}`)),
  };
}

/** Tells what went wrong, and returns the exit status for it. */
function report(error: unknown): number {
  if (
    error instanceof InputError ||
    error instanceof LineTooLongError ||
    error instanceof StorageError
  ) {
    stderr.write(`${printable(error.message)}\n`);
    return error instanceof StorageError ? EXIT.badFile : EXIT.wrongUsage;
  }
  const lines = String((error as Error)?.stack ?? error)
    .split('\n')
    .map(printable);

  stderr.write(`${lines.join('\n')}\n\nThe game has stopped on a bug.\n`);
  return EXIT.bug;
}

/** Exits after an output error. It is no failure if the reader, such as `head`, has gone away. */
function leaveOn(error: Error): never {
  if (['EPIPE', 'EIO', 'ECONNRESET', 'EOF'].includes(codeOf(error) ?? '')) process.exit(EXIT.done);
  stderr.write(`Cannot go on: ${causeOf(error)}.\n`);
  process.exit(EXIT.badFile);
}

for (const stream of [stdin, stdout]) stream.on('error', leaveOn);

const status = await main().then(() => EXIT.done, report);
// Input may still be open, so exit by force, but only when all the output is on its way.
stdout.write('', () => (stdout.errored ? leaveOn(stdout.errored) : process.exit(status)));
