import { type ReactNode, useContext, useLayoutEffect, useSyncExternalStore } from 'react';
import { InputContext } from '../input/input.ts';
import type { Binding } from '../input/keymap.ts';
import { presetLike } from '../input/presets.ts';
import { promptKeys } from '../input/prompt-keys.ts';
import { isWatching, type ScreenState } from '../screen-state.ts';
import { KeyBar } from './KeyBar.tsx';
import { Prompt } from './Prompt.tsx';
import { Text } from './Text.tsx';

export const FOOTER_HEIGHT = 2;

interface Props {
  readonly view: ScreenState;
  readonly width: number;
  readonly bindings: readonly Binding[];
  /** Shown beside the empty prompt. */
  readonly aside?: ReactNode;
}

/** The prompt, and the keys that apply now. */
export function Footer({ view, width, bindings, aside }: Props): ReactNode {
  const input = useContext(InputContext);
  const typed = useSyncExternalStore(input.line.subscribe, input.line.snapshot);
  const text = typed.head + typed.tail;
  const { question } = view;
  const all = [...bindings, ...promptKeys(input, question, text)];
  useLayoutEffect(() => {
    input.bindings = all;
    return () => {
      input.bindings = [];
    };
  });

  const preset = view.keys === 'arrows' && question?.expects === 'command' && presetLike(text);
  const tip = preset && (
    <Text tone="faint">{`  To steer with letters, type "keys ${preset}".`}</Text>
  );
  return (
    <>
      <Prompt question={question} typed={typed} width={width} aside={text ? tip : aside} />
      {view.isBusy ? (
        <Text>
          <Text bold> any key</Text>
          <Text tone="faint">{isWatching(view) ? ' pauses' : ' skips'}</Text>
        </Text>
      ) : (
        <KeyBar
          bindings={all.filter(({ worksWhileTyping }) => worksWhileTyping || !text)}
          preset={view.keys}
          width={width}
        />
      )}
    </>
  );
}
