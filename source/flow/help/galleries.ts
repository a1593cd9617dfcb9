import { ALIEN_KINDS, type AlienKind } from '../../content/aliens.ts';
import { ANNOUNCING_KINDS } from '../../content/index.ts';
import { SPECIAL_OBJECTS } from '../../content/objects/special.ts';
import { PLANETS } from '../../content/planets.ts';
import { FAMILIES, MASTERY_FROM, UPGRADES } from '../../content/upgrades/index.ts';
import type { Family, Upgrade } from '../../content/upgrades/upgrade.ts';
import { SLEEPER, WANDERER } from '../../content/zombies/wanderer.ts';
import type { Definition, DrawnDefinition } from '../../engine/definitions.ts';
import { PUZZLE_KINDS, PUZZLE_OBJECTS } from '../../modes/puzzle/rules.ts';
import type { BoardScene } from '../frontend.ts';
import { effectOf, levelsText, pictureOf } from '../text/build.ts';
import { BASIC_LEGEND } from '../text/help.ts';
import { mergeByName } from '../text/pages.ts';
import type { GalleryEntry, GalleryGroup } from './topics.ts';

/** The pieces that a board has and the rules in force on it. Without a board, those of Classic. */
export function boardGallery(scene: BoardScene | undefined): GalleryGroup[] {
  const isEditor = scene?.activity === 'editing';
  const kinds = scene?.position.zombies.map(({ kind }) => kind) ?? [WANDERER];
  const objects = [...(scene?.legend ?? []), ...BASIC_LEGEND];
  return withEntries([
    { title: 'Zombies', entries: pieceEntries(isEditor ? PUZZLE_KINDS : kinds) },
    { title: 'Objects', entries: pieceEntries(isEditor ? PUZZLE_OBJECTS : objects) },
    {
      title: 'In force',
      entries: [...(scene?.traits ?? []), ...(scene?.upgrades ?? [])].map(ruleEntry),
    },
  ]);
}

/** Classic's pieces, the powers, and whatever the player has met in the campaign. */
export function codex(metIds: readonly string[]): GalleryGroup[] {
  const group = <T extends { readonly id: string }>(
    title: string,
    all: readonly T[],
    entriesOf: (some: readonly T[]) => GalleryEntry[],
  ): GalleryGroup => {
    const entries = entriesOf(all.filter(({ id }) => metIds.includes(id)));
    return { title, note: `${entries.length} of ${entriesOf(all).length} met`, entries };
  };
  const families = FAMILIES.map((family) => {
    const met = group(`${family.name} upgrades`, family.upgrades, (some) => some.map(upgradeEntry));
    return met.entries.length > 0
      ? { ...met, entries: [...met.entries, masteryEntry(family)] }
      : met;
  });
  const met = withEntries([
    group('Zombies', ANNOUNCING_KINDS, pieceEntries),
    group('Objects', SPECIAL_OBJECTS, pieceEntries),
    group('Planets', PLANETS, (some) =>
      some.map(({ name, twist, boss }) => ({
        name,
        text: `${twist.name}: ${twist.description}`,
        picture: boss.id,
      })),
    ),
    ...families,
  ]);
  const note = met.length > 0 ? undefined : 'meet more in the campaign';
  return [
    { title: 'Basics', note, entries: pieceEntries([WANDERER, ...BASIC_LEGEND]) },
    { title: 'Powers', entries: ALIEN_KINDS.map(powerEntry) },
    ...met,
  ];
}

function pieceEntries(pieces: readonly DrawnDefinition[]): GalleryEntry[] {
  const distinct = [...new Map(pieces.map((piece) => [piece.id, piece])).values()];
  return mergeByName(distinct).map(({ id, name, description, glyph }) => ({
    name,
    text: description,
    // These two are drawn as their digit.
    glyph: id === WANDERER.id || id === SLEEPER.id ? '1-9' : glyph,
    picture: id,
  }));
}

function ruleEntry({ id, name, description }: Definition): GalleryEntry {
  const upgrade = UPGRADES.find((each) => each.id === id);
  const isPower = ALIEN_KINDS.some(({ power }) => power.id === id);
  return {
    name,
    text: description,
    picture: isPower ? `power-${id}` : upgrade && pictureOf(upgrade),
  };
}

function upgradeEntry(upgrade: Upgrade): GalleryEntry {
  const { name, price, levels } = upgrade;
  const text = price
    ? `Rare. ${effectOf(upgrade)} Price: ${price}`
    : `${levels.length} levels. ${levelsText(upgrade)}`;
  return { name, text, picture: pictureOf(upgrade) };
}

function powerEntry({ name, power }: AlienKind): GalleryEntry {
  const text = `${name}'s power. ${power.description} Taking ${power.recharge} arrows recharges it.`;
  return { ...ruleEntry(power), text };
}

function masteryEntry({ id, name, mastery }: Family): GalleryEntry {
  return {
    name: 'Mastery',
    text: `With ${MASTERY_FROM} ${name} upgrades: ${mastery(1).description} Each further one makes it much stronger.`,
    picture: `family-${id}`,
  };
}

function withEntries(groups: readonly GalleryGroup[]): GalleryGroup[] {
  return groups.filter(({ entries }) => entries.length > 0);
}
