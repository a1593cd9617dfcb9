import type { ReactNode } from 'react';
import type { Definition } from '../../engine/definitions.ts';
import type { Position } from '../../engine/position.ts';
import { powerStatus } from '../../flow/text/power.ts';
import { Button } from '../components/Button.tsx';
import { Text } from '../components/Text.tsx';
import { POWER_MARK, TARGET_MARK } from '../marks.ts';

interface Props {
  readonly power: Definition;
  readonly position: Position;
  readonly isAiming: boolean;
  readonly onClick: (() => void) | undefined;
}

/** The power's name, and whether it is ready, armed or recharging. */
export function PowerLine({ power, position, isAiming, onClick }: Props): ReactNode {
  const isArmed = position.armed !== undefined && !isAiming;
  const tone = position.alien.recharge > 0 ? 'faint' : 'energy';
  return (
    <Button justifyContent="space-between" onClick={onClick}>
      <Text tone={tone} bold={tone === 'energy'}>
        {`${isArmed ? POWER_MARK : TARGET_MARK} ${power.name}`}
      </Text>
      <Text tone={tone} isChip={isArmed || isAiming}>
        {isAiming ? 'aiming' : powerStatus(position)}
      </Text>
    </Button>
  );
}
