import { causeOf } from './files.ts';

/** Collects what has gone wrong with the player's stored files. The game goes on regardless. */
export class StorageWarnings {
  /** Why the latest piece of work failed. */
  lastCause = '';
  private waiting: string[] = [];
  private listener: ((warning: string) => void) | undefined;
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
    this.lastCause = cause;
    if (!this.hasFailed) this.report(`Progress may not be kept: ${cause}.`);
    this.hasFailed = true;
  }

  reportDamage(aside: string): void {
    this.report(`A damaged file was set aside as ${aside}`);
  }

  /** Passes the warnings so far to `listener`, and then each new one as it comes. */
  listen(listener: (warning: string) => void): void {
    this.listener = listener;
    for (const warning of this.waiting.splice(0)) listener(warning);
  }

  private report(warning: string): void {
    if (this.listener) this.listener(warning);
    else this.waiting.push(warning);
  }
}
