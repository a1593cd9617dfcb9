const CSI = '\x1b[';
/** Every terminal answers this one, and answers in order. So it marks the end of each batch. */
const ATTRIBUTES = { question: `${CSI}c`, reply: /^.\[\?[\d;]*c$/s };

/** In milliseconds. A terminal that has never answered may be mute, and one that has may only be slow. */
const PATIENCE = { first: 1500, later: 10_000, leaving: 3000 };

/** Asks the terminal questions without waiting for it, and collects what it answers. */
export class Replies {
  private readonly write: (codes: string) => void;
  /** One for each batch that has not been answered, the oldest first. */
  private readonly listeners = new Set<(replies: string) => void>();
  private heard = '';
  private hasHeard = false;
  private latest: Promise<unknown> = Promise.resolve();

  constructor(write: (codes: string) => void) {
    this.write = write;
  }

  get unanswered(): number {
    return this.listeners.size;
  }

  /** Resolves with all the replies in one string, which is empty if the terminal takes too long. */
  ask(codes: string): Promise<string> {
    this.write(codes + ATTRIBUTES.question);
    const answered = new Promise<string>((resolve) => {
      const listener = (replies: string): void => {
        clearTimeout(timer);
        this.listeners.delete(listener);
        resolve(replies);
      };
      const timer = setTimeout(listener, this.hasHeard ? PATIENCE.later : PATIENCE.first, '');
      this.listeners.add(listener);
    });
    this.latest = answered;
    return answered;
  }

  /** Takes an input sequence that is not a key, and so may be a reply. */
  hear(token: string): void {
    const [oldest] = this.listeners;
    if (!oldest) return;
    this.heard += token;
    if (!ATTRIBUTES.reply.test(token)) return;
    oldest(this.heard);
    this.heard = '';
    this.hasHeard = true;
  }

  /** A reply that came after the game had left would be typed into the shell. */
  async settle(): Promise<void> {
    const giveUp = setTimeout(() => {
      for (const listener of this.listeners) listener('');
    }, PATIENCE.leaving);
    while (this.unanswered > 0) await this.latest;
    clearTimeout(giveUp);
  }
}
