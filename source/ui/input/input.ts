import { createContext, useContext } from 'react';
import { DIRECTIONS } from '../../engine/grid.ts';
import { isWatching } from '../screen-state.ts';
import type { ScreenStore } from '../store.ts';
import { ANY_CHARACTER, type Binding } from './keymap.ts';
import type { Key } from './keys.ts';
import { isClick, type MouseEvent, type MouseListener } from './mouse.ts';
import { directionOfLetter } from './presets.ts';
import { MAX_LINE_LENGTH, PromptLine } from './prompt-line.ts';
import { REPEAT_MS, type Repeat, RepeatDetector } from './repeats.ts';
import { Spelling } from './spelling.ts';

/** These only end an animation. Any other key goes on to do its own work as well. */
const SPENT_BY_SKIPPING = [...DIRECTIONS, 'enter', 'escape', 'backspace', ' '];

/** A page that follows a move takes no Enter or click until there has been this much quiet. */
const SETTLE_MS = 600;
const DOUBLE_CLICK_MS = 400;

/** Takes each key and mouse event to whatever wants it, and keeps slips from doing anything. */
export class Input {
  readonly store: ScreenStore;
  readonly line = new PromptLine();
  readonly mouseListeners = new Set<MouseListener>();
  /** The keys that apply now. The footer sets them after each render. */
  bindings: readonly Binding[] = [];
  /** Whether the latest key is the text input's. It hears every key, and must not act on the others. */
  isTyping = false;
  keyCount = 0;

  private keyListener: (() => void) | undefined;
  private readonly now: () => number;
  private readonly repeats = new RepeatDetector();
  private readonly spelling = new Spelling();
  /** A final action that waits to see whether its key is being held. */
  private pending: { run(): void; timer: NodeJS.Timeout } | undefined;
  private lastClick = { at: -Infinity, screen: undefined as unknown };
  private unsettledAt = -Infinity;

  constructor(store: ScreenStore, now = (): number => performance.now()) {
    this.store = store;
    this.now = now;
    store.onPageAfterMove = () => {
      this.unsettledAt = now();
    };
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
    const repeat = this.repeats.next(key.name, this.now());
    const { pending, store, line } = this;
    this.pending = undefined;
    clearTimeout(pending?.timer);
    const revision = line.typed.revision;
    this.isTyping = false;

    const isAnswer =
      store.view.question?.choices?.some(({ answer }) => answer === key.name) ?? false;
    const spelled = this.spelling.next(key, this.now(), isAnswer);
    if (pending && repeat !== 'yes') {
      pending.run();
      this.pressLater(key, repeat);
    } else if (store.view.isBusy) {
      store.skip();
      // In a replay an arrow key spends no turn, and quick steps must all count.
      const isStep = isWatching(store.view) && DIRECTIONS.some((way) => way === key.name);
      if (spelled !== true && (isStep || !SPENT_BY_SKIPPING.includes(key.name)))
        this.pressLater(key, repeat);
    } else if (spelled !== true) {
      if (spelled && store.view.question?.expects !== 'letter') line.insert(spelled);
      // After any other edit, the text input has yet to be given the new line.
      const isInputReady = line.typed.revision === revision;
      this.isTyping = isInputReady && !this.bindingFor(key) && line.leavesToTextInput(key);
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
      // Like a key, a click ends an animation and does nothing else.
      // Nor may the second half of a double click land on the screen that the first has opened.
      const screen = scene?.type === 'page' ? scene : scene?.type;
      const isStray =
        this.now() - this.lastClick.at < DOUBLE_CLICK_MS && screen !== this.lastClick.screen;
      this.lastClick = { at: this.now(), screen };
      if (isBusy) this.store.skip();
      if (isBusy || isStray || this.isUnsettled()) return;
    }
    for (const listener of [...this.mouseListeners]) listener(event);
  }

  /** Answers with the first letter of a word, whose other letters may well follow. */
  answerByLetter(letter: string): void {
    const choice = this.store.view.question?.choices?.find(
      ({ answer }) => answer === letter.toLowerCase(),
    );
    this.spelling.begin(
      { y: 'yes', n: 'no' }[letter.toLowerCase()] ?? choice?.label ?? '',
      this.now(),
    );
    this.store.answer(letter);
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
      this.line.type(key);
    } else if (!binding.isFinal) {
      this.unsettledAt = -Infinity;
      binding.run(key);
    } else if (repeat !== 'yes' && !this.isUnsettled()) {
      if (repeat === 'no') binding.run(key);
      else this.postpone(() => binding.run(key));
    }
  }

  /** By then the flow has asked its next question, and the screen has its new bindings. */
  private pressLater(key: Key, repeat: Repeat): void {
    setImmediate(() => this.press(key, repeat));
  }

  private postpone(run: () => void): void {
    const finish = (): void => {
      if (this.pending?.run !== run) return;
      this.pending = undefined;
      run();
    };
    // The immediate lets input be read first, in case the timer was held up.
    this.pending = { run, timer: setTimeout(() => setImmediate(finish), REPEAT_MS) };
  }

  /** Each try that it refuses starts the wait anew. */
  private isUnsettled(): boolean {
    const isTooSoon = this.now() - this.unsettledAt < SETTLE_MS;
    if (isTooSoon) this.unsettledAt = this.now();
    return isTooSoon;
  }

  /** A preset's letter is a direction key wherever those are of use, unless a line has been begun. */
  private inPreset(key: Key): Key {
    const { question, keys } = this.store.view;
    const isText =
      this.line.text !== '' ||
      (question && !['command', 'menu', 'direction'].includes(question.expects));
    const direction = isText ? undefined : directionOfLetter(key.name, keys);
    return direction ? { name: direction, text: '' } : key;
  }
}

export const InputContext = createContext<Input>(undefined as never);

export function useStore(): ScreenStore {
  return useContext(InputContext).store;
}
