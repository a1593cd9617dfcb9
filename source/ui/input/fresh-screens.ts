/** A page that follows a move takes no Enter or click until there has been this much quiet. */
const SETTLE_MS = 600;
const DOUBLE_CLICK_MS = 400;

/** Keeps a key or a click that was meant for one screen from answering the next, unread. */
export class FreshScreens {
  private openedAt = -Infinity;
  private lastClick = { at: -Infinity, screen: undefined as unknown };

  /** A move has led straight to a page. */
  open(at: number): void {
    this.openedAt = at;
  }

  /** The player has pressed a key that belongs to the new page, and so has seen it. */
  markSeen(): void {
    this.openedAt = -Infinity;
  }

  /** Each try that it refuses starts the wait anew. */
  refuses(at: number): boolean {
    const isTooSoon = at - this.openedAt < SETTLE_MS;
    if (isTooSoon) this.openedAt = at;
    return isTooSoon;
  }

  /** The second half of a double click must not land on the screen that the first has opened. */
  refusesClick(screen: unknown, at: number): boolean {
    const isStray = at - this.lastClick.at < DOUBLE_CLICK_MS && screen !== this.lastClick.screen;
    this.lastClick = { at, screen };
    return isStray || this.refuses(at);
  }
}
