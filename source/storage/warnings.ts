import { causeOf } from './files.ts';

/** What has gone wrong with the player's stored files. None of it stops the game. */
export class StorageWarnings {
  private unseen: string[] = [];
  private hasFailed = false;

  /** Runs some work on a file, and gives nothing if it fails. */
  guard<T>(file: string, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.reportFailure(`${causeOf(error)} (${file})`);
      return undefined;
    }
  }

  /** Only the first failure is reported: the rest tend to have the same cause. */
  reportFailure(cause: string): void {
    if (!this.hasFailed) this.unseen.push(`Progress may not be kept: ${cause}.`);
    this.hasFailed = true;
  }

  reportDamage(aside: string): void {
    this.unseen.push(`A damaged file was set aside as ${aside}`);
  }

  /** The warnings that the player has not seen yet. */
  take(): string[] {
    return this.unseen.splice(0);
  }
}
