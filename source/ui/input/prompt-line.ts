// ink-text-input types and erases at the caret. All else of a shell's editing is added here, because
// the component has no way to be told where its caret is:
// - It is given only the text before the caret, and starts afresh whenever we have changed that.
// - So moving the caret, erasing words, Delete, the history and completion are ours.
// - It erases half of an emoji and takes a letter's accent alone, so Backspace over those is ours too.
// - It renders for every key that it hears, so it has no focus until we have typed a first character.
// - Its own cursor is a drawn block. We hide it and place the terminal's, which input methods follow.

import { printable } from '../../flow/printable.ts';
import { clamp } from '../geometry.ts';
import type { Key } from './keys.ts';

export const MAX_LINE_LENGTH = 4096;
const MAX_HISTORY = 100;

/** The line being typed, in two parts around the caret. */
export interface Typed {
  readonly head: string;
  readonly tail: string;
  /** Goes up with each edit that the text input did not make. It must then be mounted again. */
  readonly revision: number;
}

/** The prompt's line and its history, as a store for React to read. */
export class PromptLine {
  typed: Typed = { head: '', tail: '', revision: 0 };
  private history: string[] = [];
  private recalled = 0;
  private readonly listeners = new Set<() => void>();

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly snapshot = (): Typed => this.typed;

  get text(): string {
    return this.typed.head + this.typed.tail;
  }

  /** Whether the text input would do the right thing with a key. */
  leavesToTextInput({ name, text }: Key): boolean {
    if (name === 'backspace') return /[ -~]$/.test(this.typed.head);
    return this.typed.head !== '' && text !== '' && this.text.length < MAX_LINE_LENGTH;
  }

  /** For the text input, which edits the end of the head. */
  setHead(head: string): void {
    this.change(head, this.typed.tail, printable(head) === head ? 0 : 1);
  }

  /** Does what the text input would, for a key that it has missed or would get wrong. */
  type({ name, text }: Key): void {
    if (name === 'backspace') this.edit('delete', -1, 'character');
    else if (text) this.insert(text);
  }

  set(head: string, tail = ''): void {
    this.change(head, tail, 1);
  }

  /** Returns false, and types nothing, if the line would grow too long. */
  insert(text: string): boolean {
    const fits = this.text.length + text.length <= MAX_LINE_LENGTH;
    // A leading space is invisible, yet would count as a half-typed line and so disable most keys.
    if (fits) this.set((this.typed.head + text).trimStart(), this.typed.tail);
    return fits;
  }

  /** Moves the caret, or deletes, by a character or a word. */
  edit(action: 'move' | 'delete', by: -1 | 1, unit: 'character' | 'word'): void {
    const { head, tail } = this.typed;
    const passed = PATTERNS[unit][by < 0 ? 0 : 1].exec(by < 0 ? head : tail)?.[0] ?? '';
    const kept = action === 'move' ? passed : '';
    if (by < 0) this.set(head.slice(0, head.length - passed.length), kept + tail);
    else this.set(head + kept, tail.slice(passed.length));
  }

  /** Empties the line and returns it. A command is kept to be recalled. */
  take(isCommand: boolean): string {
    const { text } = this;
    if (isCommand && text)
      this.history = [...this.history.filter((old) => old !== text), text].slice(-MAX_HISTORY);
    this.recalled = this.history.length;
    this.set('');
    return text;
  }

  recall(by: -1 | 1): void {
    this.recalled = clamp(this.recalled + by, 0, this.history.length);
    this.set(this.history[this.recalled] ?? '');
  }

  private change(head: string, tail: string, revisions: number): void {
    this.typed = { head: printable(head), tail, revision: this.typed.revision + revisions };
    for (const listener of this.listeners) listener();
  }
}

/** What lies before the caret, and what after. An accent goes with its letter. */
const PATTERNS = {
  character: [/\P{M}\p{M}*$/u, /^\P{M}\p{M}*/u],
  word: [/(?<!\S)\S*\s*$/, /^\s*\S*/],
} as const;
