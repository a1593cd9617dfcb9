import { Box, type BoxProps } from 'ink';
import type { ReactNode } from 'react';
import type { Choice } from '../../flow/question.ts';
import { Option } from '../components/Button.tsx';
import { ChoiceButton } from './ChoiceButton.tsx';
import type { Menu } from './menu.ts';

interface Props extends BoxProps {
  readonly menu: Menu;
  readonly choices: readonly Choice[];
}

/** Choices that share a line, by their names alone. */
export function ChoiceRow({ menu, choices, ...box }: Props): ReactNode {
  return (
    <Box flexShrink={0} flexWrap="wrap" {...box}>
      {choices.map((choice) => (
        <ChoiceButton key={choice.answer} menu={menu} choice={choice}>
          <Option
            isSelected={choice === menu.selected}
            tone={choice.isMinor ? 'faint' : 'plain'}
            bold={!choice.isMinor}
          >
            {choice.label}
          </Option>
        </ChoiceButton>
      ))}
    </Box>
  );
}
