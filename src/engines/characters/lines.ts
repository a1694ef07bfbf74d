import type { Ability, CharacterStep } from './rules.js';

function abilityLine(ability: Ability | undefined): string {
  switch (ability?.kind) {
    case undefined:
      return 'No ability set\n';
    case 'fire':
      return `Casts fireball for ${ability.power} damage\n`;
    case 'ice':
      return `Casts ice shard for ${ability.power} damage\n`;
    case 'strike':
      return `Performs power strike at ${ability.power}x damage\n`;
  }
}

/** What a step prints: one line with its end, or nothing. */
export function printedLine({ character, event }: CharacterStep): string {
  switch (event.kind) {
    case 'status':
      return `${character.name}: ${character.health}/${character.maxHealth} HP\n`;
    case 'attacked':
      return `${character.name} attacks for ${event.damage} damage\n`;
    case 'damaged':
      return `${character.name} takes ${event.damage} damage\n`;
    case 'used-ability':
      return abilityLine(event.ability);
    case 'nothing':
      return '';
  }
}
