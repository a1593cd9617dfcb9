import { createContext, useState } from 'react';
import { printable } from '../../flow/printable.ts';

const MAX_DRAFT_LENGTH = 4096;
const MAX_HISTORY = 100;

/** The line being typed, and the lines typed before. */
export interface Draft {
  readonly text: string;
  /** The text input's React key: a new one puts its cursor at the end of the text. */
  readonly edition: number;
  /** For the text input's own edits. */
  edit(text: string): void;
  replace(text: string): void;
  append(text: string): void;
  /** Follows the text input's cursor, which would otherwise wander off either end. */
  moveCursor(by: -1 | 1): void;
  /** Removes the character under the cursor. */
  deleteForward(): void;
  /** Empties the line, and adds it to the history if it is worth recalling. */
  submit(isRemembered: boolean): void;
  recall(by: -1 | 1): void;
}

export const DraftContext = createContext<Draft>(undefined as never);

interface State {
  readonly text: string;
  readonly edition: number;
  /** How many characters lie to the right of the cursor. */
  readonly tail: number;
  readonly history: readonly string[];
  readonly recalled: number;
}

export function useDraft(): Draft {
  const [{ text, edition }, setState] = useState<State>({
    text: '',
    edition: 0,
    tail: 0,
    history: [],
    recalled: 0,
  });
  return {
    text,
    edition,
    edit: (next) =>
      setState((state) =>
        cleaned(next) === next ? { ...state, text: next } : rewritten(state, next),
      ),
    replace: (next) => setState((state) => rewritten(state, next)),
    append: (more) => setState((state) => rewritten(state, state.text + more)),
    moveCursor: (by) =>
      setState((state) => {
        const tail = state.tail - by;
        return tail < 0 || tail > state.text.length
          ? rewritten(state, state.text)
          : { ...state, tail };
      }),
    deleteForward: () =>
      setState((state) => {
        const at = state.text.length - state.tail;
        return rewritten(state, state.text.slice(0, at) + state.text.slice(at + 1));
      }),
    submit: (isRemembered) =>
      setState((state) => {
        const others = state.history.filter((old) => old !== state.text);
        const history =
          isRemembered && state.text ? [...others, state.text].slice(-MAX_HISTORY) : state.history;
        return { ...rewritten(state, ''), history, recalled: history.length };
      }),
    recall: (by) =>
      setState((state) => {
        const recalled = state.recalled + by;
        if (recalled < 0 || recalled > state.history.length) return state;
        return { ...rewritten(state, state.history[recalled] ?? ''), recalled };
      }),
  };
}

function rewritten(state: State, text: string): State {
  return { ...state, text: cleaned(text), edition: state.edition + 1, tail: 0 };
}

/** The text input deletes half of an emoji at a time; the other half goes here. */
function cleaned(text: string): string {
  return printable(text.slice(0, MAX_DRAFT_LENGTH).replaceAll(/\p{Cs}/gu, ''));
}
