import type { Printer } from './printer.js';
import type { Ability, CharacterStep } from './rules.js';

function printAbility(out: Printer, ability: Ability | undefined): Printer {
  switch (ability?.kind) {
    case undefined:
      return out.text('No ability set\n');
    case 'fire':
      return out.text('Casts fireball for ').number(ability.power).text(' damage\n');
    case 'ice':
      return out.text('Casts ice shard for ').number(ability.power).text(' damage\n');
    case 'strike':
      return out.text('Performs power strike at ').number(ability.power).text('x damage\n');
  }
}

/** Prints a step's line, if it has one. */
export function printStep(out: Printer, { character, event }: CharacterStep): Printer {
  switch (event.kind) {
    case 'status':
      return out.name().text(': ').number(character.health).text('/').number(character.maxHealth).text(' HP\n');
    case 'attacked':
      return out.name().text(' attacks for ').number(event.damage).text(' damage\n');
    case 'damaged':
      return out.name().text(' takes ').number(event.damage).text(' damage\n');
    case 'used-ability':
      return printAbility(out, event.ability);
    case 'nothing':
      return out;
  }
}
