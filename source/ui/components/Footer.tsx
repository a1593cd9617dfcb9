import { type ReactNode, useContext, useLayoutEffect, useSyncExternalStore } from 'react';
import { memoizedByValue, weaklyMemoized } from '../../flow/memoized.ts';
import type { KeyPreset } from '../../storage/preferences.ts';
import { isWatching } from '../battle/replay.ts';
import type { Area } from '../geometry.ts';
import { type Input, InputContext } from '../input/input.ts';
import type { Binding } from '../input/keymap.ts';
import { labelOfKeys, presetLike } from '../input/presets.ts';
import { promptKeys, useLoneLetter } from '../input/prompt-keys.ts';
import { clickable, gap, type Line, span, widthOf } from '../line.ts';
import type { ScreenState } from '../store.ts';
import { Prompt } from './Prompt.tsx';
import { Rows } from './Rows.tsx';

export const FOOTER_HEIGHT = 2;

interface Props {
  readonly view: ScreenState;
  readonly screen: Area;
  readonly bindings?: readonly Binding[];
  /** Shown beside the empty prompt. */
  readonly aside?: Line;
}

/** The prompt, and the keys that apply now. */
export function Footer({ view, screen, bindings = [], aside = [] }: Props): ReactNode {
  const input = useContext(InputContext);
  const typed = useSyncExternalStore(input.line.subscribe, input.line.snapshot);
  const text = typed.head + typed.tail;
  const { question } = view;
  const all = [...bindings, ...promptKeys(input, question, text)];
  useLoneLetter(input, question, text);
  useLayoutEffect(() => {
    input.bindings = all;
    return () => {
      input.bindings = [];
    };
  });

  const preset =
    view.keys === 'arrows' && question?.expects === 'command' ? presetLike(text) : undefined;
  const tip = preset ? [span(`  To steer with letters, type "keys ${preset}".`, 'faint')] : [];
  return (
    <>
      <Prompt
        question={question}
        typed={typed}
        aside={text ? tip : aside}
        width={screen.width}
        y={screen.height - FOOTER_HEIGHT}
      />
      <Rows
        lines={[
          view.isBusy
            ? busyBar(view)
            : keyBarFor(input)(buttonsOf(all, view.keys, text !== ''), screen.width),
        ]}
        width={screen.width}
      />
    </>
  );
}

function busyBar(view: ScreenState): Line {
  return [span(' any key', 'plain bold'), span(isWatching(view) ? ' pauses' : ' skips', 'faint')];
}

/** A binding as the bottom line shows it. */
interface Button {
  /** Its place among the bindings. */
  readonly index: number;
  readonly name: string;
  readonly label: string;
  readonly caption: string;
}

/** The bindings that have a caption, and whose key no earlier one takes. */
function buttonsOf(bindings: readonly Binding[], preset: KeyPreset, isTyping: boolean): Button[] {
  const taken = new Set<string>();
  const buttons: Button[] = [];
  for (const [index, binding] of bindings.entries()) {
    const { keys, caption, worksWhileTyping } = binding;
    if (isTyping && !worksWhileTyping) continue;
    const name = keys[0] ?? '';
    if (caption && !taken.has(name))
      buttons.push({ index, name, label: labelOfKeys(binding, preset), caption });
    for (const key of keys) taken.add(key);
  }
  return buttons;
}

/** As many buttons as fit. The last one, the way out, always stays. */
const keyBarFor = weaklyMemoized((input: Input) =>
  memoizedByValue((buttons: readonly Button[], width: number): Line => {
    const lines = buttons.map(({ index, name, label, caption }) => {
      const line = label
        ? [gap(1), span(label, 'plain bold'), span(` ${caption} `, 'faint')]
        : [gap(1), span(`${caption} `, 'energy')];
      // A group of keys has no one meaning to click on.
      return name.endsWith('up')
        ? line
        : clickable(line, () => input.bindings[index]?.run({ name, text: '' }));
    });
    let excess = lines.reduce((sum, line) => sum + widthOf(line), -width);
    while (lines.length > 1 && excess > 0) excess -= widthOf(lines.splice(-2, 1).flat());
    return lines.flat();
  }, 20),
);
