import type { Speed } from '../../storage/preferences.ts';
import { type Moment, momentAt } from './moment.ts';
import { SPEED_FACTORS, type Timeline } from './timeline.ts';

/** A little under a thirtieth of a second, since some frames take longer than that to draw. */
const FRAME_MS = 30;
const PAUSE_MS = 1100;

/** Runs animations and pauses by the clock, at the player's speed, until a key skips them. */
export class Playback {
  speed: Speed = 'normal';
  /** Stays set from a skip until the next question, so that one key skips all that lies between. */
  isSkipping = false;
  private wake: (() => void) | undefined;

  get isInstant(): boolean {
    return SPEED_FACTORS[this.speed] === 0;
  }

  /** Calls `show` for each frame. The clock picks them, so a slow terminal drops some and never falls behind. */
  async play(timeline: Timeline, show: (moment: Moment) => void): Promise<void> {
    const start = performance.now();
    let time = 0;
    while (time < timeline.duration && !this.isSkipping) {
      show(momentAt(timeline, time));
      await this.sleep(FRAME_MS);
      time = (performance.now() - start) / SPEED_FACTORS[this.speed];
    }
  }

  /** Holds the screen long enough to be seen, even at instant speed. */
  async pause(): Promise<void> {
    if (!this.isSkipping) await this.sleep(PAUSE_MS * Math.max(SPEED_FACTORS[this.speed], 0.5));
  }

  skip(): void {
    this.isSkipping = true;
    this.wake?.();
  }

  private sleep(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, milliseconds);
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
