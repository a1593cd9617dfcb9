import { drawSave } from './boards.ts';

/** A run between two battles. Upgrades and doors are written as in a board file. */
export function atDoors(upgrades, doors, battle = 6) {
  const facts = [
    ...upgrades.map((each) => `upgrade ${each}`),
    ...doors.map((each) => `door ${each}`),
  ];
  return drawSave(
    `mode campaign; battle ${battle}; tally moves 9; ${facts.join('; ')}; zombie 1 life 0 attack 0 range 1; A _ _; _ _ _; _ _ _`,
  );
}

/** Trail has its mastery, and Pods lacks one. Door 1 raises, and the others replace Orchard or Heavy Pods. */
export function withFullSlots() {
  return atDoors(
    ['coil 2', 'scorch 2', 'static 2', 'orchard', 'heavy-pods 3'],
    ['rime fight coil 3', 'rime horde chain-pods 2', 'rime elite reactor'],
  );
}
