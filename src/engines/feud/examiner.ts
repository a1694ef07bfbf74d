import type { Action, Examiner, Topic } from '../examiner.js';
import { generateFeud } from './generator.js';
import { reply } from './lines.js';
import { choiceOf, FeudParser } from './parser.js';
import { type FeudOutcome, startFeud, stepFeud } from './rules.js';

const sequel = 'main_loop';
const endings = (...outcomes: FeudOutcome[]): Topic['latitude'] => ({
  replyEndings: outcomes.map((outcome) => reply(outcome, '')),
});
const forage = endings('found', 'not-found');
const brew = endings('not-in-book', 'brewed', 'lacks-herbs');
const cast = endings('cast', 'not-brewed');
// The success criteria write two of the replies without their full stop.
const optionalFullStop = true;
const stray = { reply: reply('not-in-book', ''), criterion: 'brew_spell' };

const REPLY_TOPICS: Readonly<Record<FeudOutcome, Topic>> = {
  found: { criterion: 'forage_herb', rule: 'finding a herb', sequel, latitude: { ...forage, optionalFullStop } },
  'not-found': { criterion: 'forage_herb', rule: 'looking for an unknown herb', sequel, latitude: forage },
  'not-in-book': { criterion: 'brew_spell', rule: 'brewing an unknown spell', sequel, latitude: brew },
  brewed: { criterion: 'cauldron', rule: 'brewing a spell', sequel, stray, latitude: { ...brew, optionalFullStop } },
  'lacks-herbs': { criterion: 'cauldron', rule: 'brewing without the herbs', sequel, stray, latitude: brew },
  cast: { criterion: 'cast_spell', rule: 'casting a spell', sequel, latitude: cast },
  'not-brewed': { criterion: 'cast_spell', rule: 'casting a spell that is not brewed', sequel, latitude: cast },
};

const MENU_TOPICS = {
  forage: { criterion: 'take_action', rule: 'choosing to forage' },
  brew: { criterion: 'take_action', rule: 'choosing to brew' },
  cast: { criterion: 'take_action', rule: 'choosing to cast' },
  invalid: { criterion: 'take_action', rule: 'an invalid choice', latitude: { freeText: true } },
};

function topicsOf(input: readonly string[]): Topic[] {
  const parser = new FeudParser();
  let state = startFeud();
  const topics = input.map((answer) => {
    const action = parser.read(answer);
    if (action === undefined) return MENU_TOPICS[choiceOf(answer) ?? 'invalid'];
    const step = stepFeud(state, action);
    state = step.state;
    return REPLY_TOPICS[step.outcome];
  });
  return [{ criterion: 'take_action', rule: 'the first question', isOpening: true }, ...topics];
}

function actionsOf(input: readonly string[]): Action[] {
  const actions: Action[] = [];
  for (let start = 0; start < input.length; ) {
    const end = start + (choiceOf(input[start] ?? '') === undefined ? 1 : 2);
    actions.push(input.slice(start, end));
    start = end;
  }
  return actions;
}

export const feudExaminer: Examiner = {
  criteria: ['take_action', 'forage_herb', 'brew_spell', 'cauldron', 'cast_spell', sequel],
  isWhole: false,
  generate: generateFeud,
  actionsOf,
  withActions: (_, actions) => actions.flat(),
  topicsOf,
};
