import { Box, type DOMElement, Transform } from 'ink';
import TextInput from 'ink-text-input';
import { type ReactNode, useCallback, useContext } from 'react';
import type { Question } from '../../flow/question.ts';
import { CompositorContext } from '../compositor/compositor.ts';
import { InputContext } from '../input/input.ts';
import type { Typed } from '../input/prompt-line.ts';
import { Text } from './Text.tsx';

interface Props {
  readonly question: Question | undefined;
  readonly typed: Typed;
  readonly width: number;
  /** Shown after the text, in whatever room is left. */
  readonly aside: ReactNode;
}

/** The question and the line being typed. `input/prompt-line.ts` says what we add to the text input. */
export function Prompt({
  question,
  typed: { head, tail, revision },
  width,
  aside,
}: Props): ReactNode {
  const input = useContext(InputContext);
  const usual = question?.expects === 'text' && question.defaultAnswer;
  return (
    <Box height={1} flexShrink={0} paddingX={1}>
      <Text wrap="truncate-start">
        {question?.text && <Text bold>{`${question.text} `}</Text>}
        {usual && <Text tone="faint">{`[${usual}] `}</Text>}
        <Text tone="good" bold>
          {'> '}
        </Text>
        {/* Ink is slow to cut a long paste to size, so it gets little more than can be seen. */}
        <Transform transform={(text) => [...text].slice(-2 * width).join('')}>
          <TextInput
            key={revision}
            value={head}
            focus={head !== ''}
            showCursor={false}
            onChange={(text) => input.isTyping && input.line.setHead(text)}
          />
        </Transform>
      </Text>
      {question && <Caret />}
      <Box flexGrow={1} flexBasis={0} minWidth={1} paddingLeft={head || tail ? 0 : 2}>
        {tail ? <Text>{[...tail].slice(0, 2 * width).join('')}</Text> : aside}
      </Box>
    </Box>
  );
}

/** Where the terminal's own cursor goes. */
function Caret(): ReactNode {
  const compositor = useContext(CompositorContext);
  const place = useCallback(
    (box: DOMElement | null) => {
      compositor.caret = box;
    },
    [compositor],
  );
  return <Box ref={place} />;
}
