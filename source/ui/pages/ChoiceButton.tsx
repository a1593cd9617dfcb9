import { Box, type BoxProps } from 'ink';
import type { ReactNode } from 'react';
import { Button } from '../components/Button.tsx';
import type { ChoiceProps } from './menu.ts';

type Props = ChoiceProps & BoxProps & { readonly children: ReactNode };

/** A choice that stands beside others. It tells the menu where, for the arrow keys. */
export function ChoiceButton({ menu, choice, ...props }: Props): ReactNode {
  return (
    <Box ref={(box) => void menu.boxes.set(choice.answer, box)} flexShrink={0}>
      <Button onClick={() => menu.choose(choice)} {...props} />
    </Box>
  );
}
