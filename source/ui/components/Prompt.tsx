import { Box, Text, useCursor } from 'ink';
import TextInput from 'ink-text-input';
import { type ReactNode, useContext } from 'react';
import stringWidth from 'string-width';
import type { Question } from '../../flow/frontend.ts';
import { InputContext } from '../input/input.ts';
import type { Typed } from '../input/prompt-line.ts';
import { gap, type Line, span, widthOf } from '../line.ts';
import { ThemeContext } from '../theme/theme.ts';
import { Rows } from './Rows.tsx';

interface Props {
  readonly question: Question | undefined;
  readonly typed: Typed;
  /** Shown after the text, in whatever room is left. */
  readonly aside: Line;
  readonly width: number;
  readonly y: number;
}

/** The question and the line being typed, with the terminal's own cursor at the caret. */
export function Prompt({
  question,
  typed: { head, tail, revision },
  aside,
  width,
  y,
}: Props): ReactNode {
  const input = useContext(InputContext);
  const { paint, plainCode } = useContext(ThemeContext);
  const label = [gap(1), ...labelOf(question), span('> ', 'good bold')];
  const caret = Math.min(widthOf(label) + stringWidth(head), width - 1);
  useCursor().setCursorPosition(question ? { x: caret, y } : undefined);
  const after = tail ? [span(tail)] : [gap(head ? 0 : 2), ...aside];
  return (
    <Box height={1} width={width}>
      <Box width={caret} flexShrink={0}>
        <Text wrap="truncate-start">
          {paint(label) + plainCode}
          {head && (
            <TextInput
              key={revision}
              value={head}
              showCursor={false}
              onChange={(text) => input.isTyping && input.line.setHead(text)}
            />
          )}
        </Text>
      </Box>
      <Rows lines={[after]} width={width - caret} />
    </Box>
  );
}

function labelOf(question: Question | undefined): Line {
  if (!question?.text) return [];
  const usual =
    question.expects === 'text' && question.defaultAnswer ? `[${question.defaultAnswer}] ` : '';
  return [span(`${question.text} `, 'plain bold'), span(usual, 'faint')];
}
