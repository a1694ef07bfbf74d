// What a teacher needs in order to settle an undecided criterion: the number that it asks for, and a play to read.

import { type Analysis, placeOf, statementAt } from '../findings/analysis.js';
import type { Endings } from '../findings/endings.js';
import type { Faults } from '../findings/faults.js';
import type { Reproducer } from '../findings/reproduce.js';
import type { StoryCriterion, StoryPlay } from '../result.js';
import { transitionsOf } from '../search/graph.js';
import type { StoryState } from '../search/states.js';
import { probedStates } from './judgement.js';

interface SearchFindings {
  readonly analysis: Analysis;
  readonly reproducer: Reproducer;
  readonly endings: Endings;
  readonly faults: Faults;
}

/** A play that answers one of the questions in doubt. The last is taken, as the first are more often plain ones. */
async function playAtQuestion({ places }: StoryCriterion, search: SearchFindings): Promise<StoryPlay | undefined> {
  const { analysis, reproducer } = search;
  const isInDoubt = (state: StoryState): boolean => {
    const { file, line } = placeOf(statementAt(state));
    return places.some((place) => place.file === file && place.line === line);
  };
  const state = probedStates(analysis).findLast(isInDoubt);
  const answer = state && transitionsOf(state).find(analysis.isMeant);
  return answer && reproducer.playEndingWith([answer], true);
}

/** For `endings`, one that may not count. Otherwise the longest play, which shows the most of the story. */
function wholePlay({ id }: StoryCriterion, { endings, faults }: SearchFindings): StoryPlay | undefined {
  const doubtful = endings.found.find(({ isSure, isDistinct }) => !isSure || !isDistinct);
  const plays = endings.found.map(({ ending }) => ending).sort((a, b) => b.input.length - a.input.length);
  return (id === 'endings' ? doubtful?.ending : undefined) ?? plays[0] ?? faults.found[0]?.fault;
}

/** A criterion that is met or failed is given back as it is. */
export async function withEvidence(
  criterion: StoryCriterion,
  needed: number | undefined,
  search: SearchFindings,
): Promise<StoryCriterion> {
  if (criterion.status !== 'undecided') return criterion;
  const need = criterion.id === 'choices' ? `Each question needs ${needed} answers.` : `It needs ${needed}.`;
  const noted = needed === undefined ? criterion : { ...criterion, note: `${criterion.note} ${need}` };
  if (criterion.dialogue) return noted;
  const play = (await playAtQuestion(criterion, search)) ?? wholePlay(criterion, search);
  return play ? { ...noted, input: play.input, seed: play.seed, dialogue: play.dialogue } : noted;
}
