/** Keyboards repeat faster than this, and fingers slower. */
const REPEAT_MS = 110;
/** A key starts to repeat within this long of going down. */
const FIRST_REPEAT_MS = 1100;
/** A key that repeats is let go only after this much quiet, since a busy moment makes a gap too. */
const RELEASE_MS = 300;

/** `maybe` is a second press, or else the first repeat: only what follows can tell. */
export type Repeat = 'no' | 'maybe' | 'yes';

/** Makes a key that is held down count once. Terminals do not say whether a key is held. */
export class HeldKeys {
  private last = { name: '', at: -Infinity, repeat: 'no' as Repeat };
  /** An action that waits to see whether its key is being held. */
  private pending: { run(): void; timer: NodeJS.Timeout } | undefined;

  /** Call it for every key. `overdue` is the previous key's delayed action, if that key turns out not to be held. */
  next(name: string, at: number): { repeat: Repeat; overdue: (() => void) | undefined } {
    const quiet = name === this.last.name ? at - this.last.at : Infinity;
    const isHeld = quiet < (this.last.repeat === 'yes' ? RELEASE_MS : REPEAT_MS);
    const repeat = isHeld ? 'yes' : quiet < FIRST_REPEAT_MS ? 'maybe' : 'no';
    this.last = { name, at, repeat };
    const { pending } = this;
    this.pending = undefined;
    clearTimeout(pending?.timer);
    return { repeat, overdue: isHeld ? undefined : pending?.run };
  }

  /** Runs a key's action now, or as soon as it is clear that the key is not held. */
  runOnce(run: () => void, repeat: Repeat): void {
    if (repeat === 'no') run();
    if (repeat !== 'maybe') return;
    const finish = (): void => {
      if (this.pending?.run !== run) return;
      this.pending = undefined;
      run();
    };
    // The immediate lets input be read first, in case the timer was held up.
    this.pending = { run, timer: setTimeout(() => setImmediate(finish), REPEAT_MS) };
  }
}
