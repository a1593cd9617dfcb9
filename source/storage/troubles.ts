import { causeOf } from './files.ts';

/** What has gone wrong with the player's stored files. None of it stops the game. */
export class Troubles {
  private untold: string[] = [];
  private hasFailed = false;

  /** Runs some work on a file. Only the first failure is reported: the rest have the same cause. */
  guard<T>(file: string, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!this.hasFailed)
        this.untold.push(`Progress may not be kept: ${causeOf(error)} (${file}).`);
      this.hasFailed = true;
      return undefined;
    }
  }

  reportDamage(aside: string): void {
    this.untold.push(`A damaged file was set aside as ${aside}`);
  }

  /** The warnings that the player has not seen yet. */
  take(): string[] {
    return this.untold.splice(0);
  }
}
