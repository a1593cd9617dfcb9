/** Keyboards repeat faster than this, and fingers slower. */
export const REPEAT_MS = 110;
/** A key starts to repeat within this long of going down. */
const FIRST_REPEAT_MS = 1100;
/** A key that repeats is let go only after this much quiet, since a busy moment makes a gap too. */
const RELEASE_MS = 300;

/** `maybe` is a second press, or else the first repeat: only what follows can tell. */
export type Repeat = 'no' | 'maybe' | 'yes';

/** Tells a key that is held down from one that is pressed again. Terminals do not say. */
export class RepeatDetector {
  private last = { name: '', at: -Infinity, repeat: 'no' as Repeat };

  next(name: string, at: number): Repeat {
    const quiet = name === this.last.name ? at - this.last.at : Infinity;
    const isHeld = quiet < (this.last.repeat === 'yes' ? RELEASE_MS : REPEAT_MS);
    const repeat = isHeld ? 'yes' : quiet < FIRST_REPEAT_MS ? 'maybe' : 'no';
    this.last = { name, at, repeat };
    return repeat;
  }
}
