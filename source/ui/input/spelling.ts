import type { Key } from './keys.ts';

/** How long a pause there may be within a word. Less, before a letter that is an answer too. */
const PAUSE_MS = { usual: 4000, beforeAnswer: 700 };
/** An Enter this soon after a lone letter belongs to it. */
const HABIT_MS = 1200;

/** After one letter has answered a question, the rest of its word and an Enter must not answer the next. */
export class Spelling {
  private rest = '';
  private swallowed = '';
  private at = -Infinity;

  begin(word: string, at: number): void {
    this.rest = word.slice(1);
    this.swallowed = '';
    this.at = at;
  }

  /** True if the key is a part of the word. Else, any letters that were wrongly taken for it. */
  next({ name, text }: Key, at: number, isAnswer: boolean): true | string {
    const { swallowed } = this;
    const pause = at - this.at;
    const patience = isAnswer && swallowed === '' ? PAUSE_MS.beforeAnswer : PAUSE_MS.usual;
    if (text !== '' && this.rest.startsWith(name) && pause < patience) {
      this.rest = this.rest.slice(name.length);
      this.swallowed += text;
      this.at = at;
      return true;
    }
    this.begin('', -Infinity);
    if (name === 'enter') return pause < (swallowed ? PAUSE_MS.usual : HABIT_MS) || '';
    return text !== '' && pause < PAUSE_MS.usual ? swallowed : '';
  }
}
