import { Box, Text } from 'ink';
import TextInput from 'ink-text-input';
import { type ReactNode, useContext, useLayoutEffect } from 'react';
import stringWidth from 'string-width';
import type { Question } from '../../flow/frontend.ts';
import { DraftContext } from '../input/draft.ts';
import { InputContext } from '../input/Keyboard.tsx';
import type { Binding } from '../input/keys.ts';
import { promptKeys, useLoneLetter } from '../input/prompt-keys.ts';
import { clickable, fitTo, gap, type Line, span, widthOf } from '../line.ts';
import type { ScreenState } from '../store.ts';
import { ThemeContext } from '../theme/theme.ts';
import { Rows } from './Rows.tsx';

export const FOOTER_HEIGHT = 2;

interface Props {
  readonly view: ScreenState;
  readonly width: number;
  readonly bindings?: readonly Binding[];
  /** Shown beside the empty prompt. */
  readonly aside?: Line;
}

/** The prompt, and the keys that apply now. */
export function Footer({ view, width, bindings = [], aside = [] }: Props): ReactNode {
  const inputState = useContext(InputContext);
  const { paint, plainCode } = useContext(ThemeContext);
  const draft = useContext(DraftContext);
  const { question } = view;
  const all = [...bindings, ...promptKeys(inputState, question)];
  useLoneLetter(inputState, question, draft.text);
  useLayoutEffect(() => {
    inputState.bindings = all;
  });

  const label = [gap(1), ...labelOf(question), span('> ', 'good bold')];

  // An empty text input has no cursor of its own here, so that arrow keys leave it alone.
  const room = width - widthOf(label);
  const after = draft.text
    ? [gap(room - stringWidth(draft.text) - 1)]
    : [span(' ', 'plain inverse'), gap(1), ...fitTo(aside, room - 2)];
  return (
    <>
      <Box height={1} width={width}>
        <Text wrap="truncate-start">
          {paint(label) + plainCode}
          <TextInput
            key={draft.edition}
            value={draft.text}
            showCursor={draft.text !== ''}
            onChange={(text) => inputState.isEditing && draft.edit(text)}
          />
          {paint(after)}
        </Text>
      </Box>
      <Rows
        lines={[view.isBusy ? SKIPPING : keyBar(all, draft.text !== '', width)]}
        width={width}
      />
    </>
  );
}

const SKIPPING: Line = [span(' any key', 'plain bold'), span(' skips', 'faint')];

function labelOf(question: Question | undefined): Line {
  if (!question?.text) return [];
  const defaultAnswer =
    question.expects === 'text' && question.defaultAnswer ? `[${question.defaultAnswer}] ` : '';
  return [span(`${question.text} `, 'plain bold'), span(defaultAnswer, 'faint')];
}

/** As many captions as fit, and each a button. The last one, the way out, always stays. */
function keyBar(bindings: readonly Binding[], isTyping: boolean, width: number): Line {
  const active = bindings.filter(({ worksWhileTyping }) => worksWhileTyping || !isTyping);
  const buttons = active.flatMap(({ keys: [name = ''], caption, run }, index) => {
    const isShadowed = active.slice(0, index).some(({ keys }) => keys.includes(name));
    if (!caption || isShadowed) return [];
    const button = [gap(1), span(caption[0], 'plain bold'), span(` ${caption[1]} `, 'faint')];
    // A group of keys has no one meaning to click on.
    return [
      caption[0] === 'arrows'
        ? button
        : clickable(button, () => run({ name, text: '', isHeld: false })),
    ];
  });
  while (buttons.length > 1 && widthOf(buttons.flat()) > width) buttons.splice(-2, 1);
  return buttons.flat();
}
