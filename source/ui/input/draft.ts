import { useState } from 'react';
import { printable } from '../../flow/text.ts';

const LONGEST_DRAFT = 4096;
const LONGEST_HISTORY = 100;

/** The line being typed, and the lines typed before. */
export interface Draft {
  readonly text: string;
  /** Changes when the text is replaced, which puts the cursor at its end. */
  readonly edition: number;
  /** For the text input's own edits. */
  edit(text: string): void;
  replace(text: string): void;
  /** Empties the line, and adds it to the history if it is worth recalling. */
  submit(isRemembered: boolean): void;
  recall(by: -1 | 1): void;
}

export function useDraft(): Draft {
  const [state, setState] = useState({
    text: '',
    edition: 0,
    history: [] as string[],
    recalled: 0,
  });
  const { text, edition, history, recalled } = state;
  const replace = (next: string, more: Partial<typeof state> = {}): void =>
    setState({ ...state, text: cleaned(next), edition: edition + 1, ...more });

  return {
    text,
    edition,
    edit: (next) => setState({ ...state, text: cleaned(next) }),
    replace,
    submit(isRemembered) {
      const kept =
        isRemembered && text
          ? [...history.filter((old) => old !== text), text].slice(-LONGEST_HISTORY)
          : history;
      replace('', { history: kept, recalled: kept.length });
    },
    recall(by) {
      const index = Math.min(Math.max(recalled + by, 0), history.length);
      if (index !== recalled) replace(history[index] ?? '', { recalled: index });
    },
  };
}

/** The text input deletes half of an emoji at a time; the other half goes here. */
function cleaned(text: string): string {
  return printable(text.slice(0, LONGEST_DRAFT).replaceAll(/\p{Cs}/gu, ''));
}
