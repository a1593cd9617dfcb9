import { useInput, usePaste } from 'ink';
import { createContext, type ReactNode, useRef } from 'react';
import { DIRECTIONS } from '../../engine/grid.ts';
import type { ScreenStore } from '../store.ts';
import type { Draft } from './draft.ts';
import { type Binding, isBound, type Key, readKey } from './keys.ts';

/** Keyboards repeat faster than this, and fingers slower. */
const REPEAT_MS = 110;
/** An Enter this soon after a one-letter answer belongs to that answer. */
const HABIT_MS = 1200;

/** These only end an animation. Any other key goes on to do its own work as well. */
const SPENT_BY_SKIPPING = [...DIRECTIONS, 'enter', 'escape', 'backspace', ' '];
const EDITING = ['left', 'right', 'backspace'];
/** The text input's cursor takes no notice of these. */
const IGNORED_BY_INPUT = ['up', 'down', 'tab', 'shift-tab', 'enter', 'pageup', 'pagedown'];

/** What the prompt and the keyboard share. */
export interface InputState {
  readonly store: ScreenStore;
  draft: Draft;
  /** The keys that apply now. */
  bindings: readonly Binding[];
  /** Whether the latest key is the text input's. It hears every key, and must not act on the others. */
  isEditing: boolean;
  letterAnsweredAt: number;
}

export const InputContext = createContext<InputState>(undefined as never);

/** Hears each key before the text input does, and gives it to a binding if one wants it. */
export function Keyboard({ inputState }: { readonly inputState: InputState }): ReactNode {
  const last = useRef({ name: '', at: -Infinity });

  useInput((input, inkKey) => {
    const at = performance.now();
    const read = readKey(input, inkKey);
    const key = {
      ...read,
      isHeld: read.name === last.current.name && at - last.current.at < REPEAT_MS,
    };
    const isHabit = key.name === 'enter' && at - inputState.letterAnsweredAt < HABIT_MS;
    last.current = { name: key.name, at };
    inputState.letterAnsweredAt = -Infinity;
    inputState.isEditing = false;
    if (isHabit) return;
    if (inputState.store.view.isBusy) skipThenPress(inputState, key);
    else
      inputState.isEditing =
        !press(inputState, key) && (key.text !== '' || EDITING.includes(key.name));
    keepCursorInPlace(inputState, key);
  });

  usePaste((text) => {
    if (inputState.store.view.isBusy) inputState.store.skip();
    inputState.draft.append(
      text
        .replace(/[\r\n]+$/, '')
        .replaceAll(/[\r\n]+/g, '; ')
        .replaceAll('\t', ' '),
    );
  });

  return null;
}

function press({ bindings, draft }: InputState, key: Key): boolean {
  const binding = bindings.find(
    (each) => isBound(each, key) && (each.worksWhileTyping || draft.text === ''),
  );
  binding?.run(key);
  return binding !== undefined;
}

function skipThenPress(inputState: InputState, key: Key): void {
  inputState.store.skip();
  if (SPENT_BY_SKIPPING.includes(key.name)) return;
  // By then the flow has asked its next question, and the screen has its new bindings.
  setImmediate(() => {
    if (!press(inputState, key) && key.text) inputState.draft.append(key.text);
  });
}

/** The text input moves its cursor even for a key that was not meant for it. */
function keepCursorInPlace({ draft, isEditing }: InputState, { name }: Key): void {
  if (name === 'left' || name === 'right') {
    if (draft.text) draft.moveCursor(name === 'left' ? -1 : 1);
  } else if (!isEditing && !IGNORED_BY_INPUT.includes(name)) {
    draft.append('');
  }
}
