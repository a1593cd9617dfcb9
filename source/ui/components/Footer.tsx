import { type ReactNode, useContext, useLayoutEffect, useSyncExternalStore } from 'react';
import type { KeyPreset } from '../../storage/preferences.ts';
import { isWatching } from '../battle/replay.ts';
import type { Area } from '../geometry.ts';
import { InputContext } from '../input/input.ts';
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
        lines={[view.isBusy ? busyBar(view) : keyBar(all, view.keys, text !== '', screen.width)]}
        width={screen.width}
      />
    </>
  );
}

function busyBar(view: ScreenState): Line {
  return [span(' any key', 'plain bold'), span(isWatching(view) ? ' pauses' : ' skips', 'faint')];
}

/** As many captions as fit, and each a button. The last one, the way out, always stays. */
function keyBar(
  bindings: readonly Binding[],
  preset: KeyPreset,
  isTyping: boolean,
  width: number,
): Line {
  const active = bindings.filter(({ worksWhileTyping }) => worksWhileTyping || !isTyping);
  const buttons = active.flatMap((binding, index) => {
    const {
      keys: [name = ''],
      caption,
      run,
    } = binding;
    if (!caption || active.slice(0, index).some(({ keys }) => keys.includes(name))) return [];
    const button = [
      gap(1),
      ...(binding.label
        ? [span(labelOfKeys(binding, preset), 'plain bold'), span(` ${caption} `, 'faint')]
        : [span(`${caption} `, 'energy')]),
    ];
    // A group of keys has no one meaning to click on.
    return [name.endsWith('up') ? button : clickable(button, () => run({ name, text: '' }))];
  });
  let excess = buttons.reduce((sum, button) => sum + widthOf(button), -width);
  while (buttons.length > 1 && excess > 0) excess -= widthOf(buttons.splice(-2, 1).flat());
  return buttons.flat();
}
