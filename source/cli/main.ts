import v8 from 'node:v8';

import manifest from '../../package.json' with { type: 'json' };
import { Chance } from '../engine/chance.ts';
import { parseWord, Refusal } from '../flow/answers.ts';
import type { World } from '../flow/context.ts';
import { launch } from '../flow/launch.ts';
import type { Port } from '../flow/port.ts';
import { printable } from '../flow/printable.ts';
import { shortSeed } from '../modes/seeds.ts';
import { StorageError } from '../storage/files.ts';
import { SPEEDS } from '../storage/preferences.ts';
import { openOwnProfile, openProfile, type Profile } from '../storage/profile.ts';
import { colourDepthOf, lookOf } from './abilities.ts';
import { type Call, readCall } from './call.ts';
import { startOf } from './start.ts';
import { USAGE } from './usage.ts';

const EXIT = { done: 0, badFile: 1, wrongCall: 2, bug: 70 };

const HOW_TO_CONTINUE = 'Run alien-vs-zombie and choose Continue.';

const { stdin, stdout, stderr, env } = process;
const isInteractive = Boolean(stdin.isTTY && stdout.isTTY);

async function main(): Promise<void> {
  const call = await readCall(process.argv.slice(2));
  if (call.toggles.help) return console.log(USAGE);
  if (call.toggles.version) return console.log(manifest.version);
  const world = worldOf(call, isInteractive ? await openOwnProfile() : openProfile(undefined));
  const start = startOf(call, world);
  process.on('exit', () => world.profile.autosaves.flush());
  const look = lookOf(call, env, colourDepthOf(stdout, env));
  const run = (port: Port): Promise<void> => launch(port, world, start);

  if (isInteractive && !call.toggles.plain && env.TERM !== 'dumb') {
    // Given `fetch`, Ink's layout engine would load all of it just to decode its own data URL.
    Reflect.deleteProperty(globalThis, 'fetch');
    const { runFullScreen } = await import('../ui/terminal/full-screen.tsx');
    // On a machine with memory to spare, V8 would let garbage pile up to twice the game's size.
    v8.setFlagsFromString('--optimize-for-size --semi-space-growth-factor=1');
    await runFullScreen(look, run);
    if (world.profile.autosaves.isKeeping) console.log(`Your game is kept. ${HOW_TO_CONTINUE}`);
  } else {
    const { PlainPort } = await import('../plain/plain.ts');
    await run(new PlainPort({ input: stdin, output: stdout }, look.isAscii));
  }
}

function worldOf({ values, toggles }: Call, profile: Profile): World {
  // With --seed, even the games that follow the first are the same every time.
  const seeds = Chance.fromSeed(
    values.seed === undefined ? String(Math.random()) : `next/${values.seed}`,
  );
  return {
    profile,
    overrides: {
      ...(values.speed === undefined ? {} : { speed: parseWord(values.speed, '--speed', SPEEDS) }),
      ...(toggles.mouse ? {} : { mouse: false }),
    },
    now: () => new Date(),
    newSeed: () => shortSeed(seeds),
  };
}

/** Tells what went wrong, and returns the exit status for it. */
function report(error: unknown): number {
  if (error instanceof Refusal || error instanceof StorageError) {
    stderr.write(`${printable(error.message)}\n`);
    return error instanceof Refusal ? EXIT.wrongCall : EXIT.badFile;
  }
  const lines = String((error as Error)?.stack ?? error)
    .split('\n')
    .map(printable);
  const comfort = isInteractive ? ` ${HOW_TO_CONTINUE}` : '';
  stderr.write(`${lines.join('\n')}\n\nThe game has stopped on a bug.${comfort}\n`);
  return EXIT.bug;
}

// A reader that has gone away, such as `head` or a closed window, is no error.
for (const stream of [stdin, stdout]) stream.on('error', () => process.exit(EXIT.done));

const status = await main().then(() => EXIT.done, report);
// Input may still be open, so exit by force, but only when all the output is on its way.
stdout.write('', () => process.exit(status));
