import { createContext, useContext } from 'react';
import { DIRECTIONS } from '../../engine/grid.ts';
import { isWatching } from '../screen-state.ts';
import type { ScreenStore } from '../store.ts';
import { FreshScreens } from './fresh-screens.ts';
import { HeldKeys, type Repeat } from './held-keys.ts';
import type { Binding } from './keymap.ts';
import { ANY_CHARACTER } from './keymaps/general.ts';
import type { Key } from './keys.ts';
import { isClick, type MouseEvent, type MouseListener } from './mouse.ts';
import { directionOfLetter, layoutWarning } from './presets.ts';
import { MAX_LINE_LENGTH, PromptLine } from './prompt-line.ts';

/** These only end an animation. Any other key goes on to do its own work as well. */
const ONLY_SKIP = [...DIRECTIONS, 'enter', 'escape', 'backspace', ' '];

/** Takes each key and mouse event to whatever wants it. */
export class Input {
  readonly store: ScreenStore;
  readonly line = new PromptLine();
  readonly mouseListeners = new Set<MouseListener>();
  /** The keys that apply now. The footer sets them after each render. */
  bindings: readonly Binding[] = [];
  /** Whether the latest key is meant for the text input, which hears every key and must ignore the rest. */
  isTyping = false;
  keyCount = 0;

  private keyListener: (() => void) | undefined;
  private readonly now: () => number;
  private readonly heldKeys = new HeldKeys();
  private readonly freshScreens = new FreshScreens();

  constructor(store: ScreenStore, now = (): number => performance.now()) {
    this.store = store;
    this.now = now;
    store.onPageAfterMove = () => this.freshScreens.open(now());
  }

  readonly onEachKey = (listener: () => void): (() => void) => {
    this.keyListener = listener;
    return () => {
      this.keyListener = undefined;
    };
  };

  key(pressed: Key): void {
    this.keyCount += 1;
    this.keyListener?.();
    this.store.acknowledgeWarnings();
    const key = this.inPreset(pressed);
    const { repeat, overdue } = this.heldKeys.next(key.name, this.now());
    const { store, line } = this;
    this.isTyping = false;
    if (overdue) {
      overdue();
      this.pressLater(key, repeat);
    } else if (store.view.isBusy) {
      store.skip();
      // In a replay a direction key spends no turn, and quick steps must all count.
      const isStep = isWatching(store.view) && DIRECTIONS.some((way) => way === key.name);
      if (isStep || !ONLY_SKIP.includes(key.name)) this.pressLater(key, repeat);
    } else {
      this.isTyping = !this.bindingFor(key) && line.leavesToTextInput(key);
      if (!this.isTyping) this.press(key, repeat);
    }
    // The text input has heard this key too, and must forget it.
    if (!this.isTyping && line.typed.head) line.set(line.typed.head, line.typed.tail);
  }

  paste(text: string): void {
    if (this.store.view.isBusy) this.store.skip();
    const fits =
      text.length <= 2 * MAX_LINE_LENGTH &&
      this.line.insert(
        text
          .split(/[\r\n]+/)
          .filter(Boolean)
          .join('; ')
          .replaceAll('\t', ' '),
      );
    if (!fits)
      this.store.say({
        text: `That paste is too long: a line holds ${MAX_LINE_LENGTH} characters.`,
        tone: 'bad',
      });
  }

  mouse(event: MouseEvent): void {
    const { isBusy, scene } = this.store.view;
    if (isClick(event)) {
      this.store.acknowledgeWarnings();
      const screen = scene?.type === 'page' ? scene : scene?.type;
      const isRefused = this.freshScreens.refusesClick(screen, this.now());
      // Like a key, a click ends an animation and does nothing else.
      if (isBusy) this.store.skip();
      if (isBusy || isRefused) return;
    }
    for (const listener of [...this.mouseListeners]) listener(event);
  }

  private bindingFor(key: Key): Binding | undefined {
    return this.bindings.find(
      ({ keys, worksWhileTyping }) =>
        (keys.includes(key.name) || (key.text !== '' && keys.includes(ANY_CHARACTER))) &&
        (worksWhileTyping || this.line.text === ''),
    );
  }

  private press(key: Key, repeat: Repeat): void {
    const binding = this.bindingFor(key);
    if (!binding) {
      const warning = this.wantsDirections && layoutWarning(key.text, this.store.view.keys);
      if (warning) this.store.say({ text: warning, tone: 'bad' });
      else this.line.type(key);
    } else if (!binding.isFinal) {
      this.freshScreens.markSeen();
      binding.run(key);
    } else if (repeat !== 'yes' && !this.freshScreens.refuses(this.now())) {
      this.heldKeys.runOnce(() => binding.run(key), repeat);
    }
  }

  /** Waits a tick. By then the flow has asked its next question, and the screen has its new bindings. */
  private pressLater(key: Key, repeat: Repeat): void {
    setImmediate(() => this.press(key, repeat));
  }

  /** A preset's letter is a direction key wherever those are of use, unless a line has been begun. */
  private get wantsDirections(): boolean {
    const { question } = this.store.view;
    return (
      this.line.text === '' &&
      (!question || ['command', 'menu', 'direction'].includes(question.expects))
    );
  }

  private inPreset(key: Key): Key {
    const direction = this.wantsDirections && directionOfLetter(key.name, this.store.view.keys);
    return direction ? { name: direction, text: '' } : key;
  }
}

export const InputContext = createContext<Input>(undefined as never);

export function useStore(): ScreenStore {
  return useContext(InputContext).store;
}
