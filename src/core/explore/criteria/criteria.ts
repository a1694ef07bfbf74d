import { quote } from '../../text/words.js';
import type { Analysis } from '../findings/analysis.js';
import type { Endings } from '../findings/endings.js';
import type { Faults } from '../findings/faults.js';
import type { Reproducer } from '../findings/reproduce.js';
import type { StoryCriterion, StoryVariable } from '../result.js';
import { judgeChoices } from './choices.js';
import { judgeDecisions } from './decisions.js';
import { judgeEndings } from './endings.js';
import { withEvidence } from './evidence.js';
import { judgement, type StoryJudgement } from './judgement.js';
import { judgeRetry } from './retry.js';
import { judgeVariables, variablesOf } from './variables.js';
import { judgeWhileLoop } from './while-loop.js';

/** How many of each a story needs. */
export interface Thresholds {
  readonly variables?: number | undefined;
  readonly decisions?: number | undefined;
  readonly endings?: number | undefined;
  readonly choices?: number | undefined;
}

const TITLE_LENGTH = 80;

function deathEnding({ found }: Endings): StoryJudgement {
  const titles = [...new Set(found.map(({ ending }) => quote(ending.title, TITLE_LENGTH)))];
  const endings = titles.length > 0 ? `The endings: ${titles.join('; ')}.` : 'No ending was found.';
  return judgement('undecided', `A person must judge whether one ending is a death. ${endings}`);
}

function theme(variables: readonly StoryVariable[]): StoryJudgement {
  const names = (steers: boolean): string =>
    variables.flatMap((variable) => (variable.steers === steers ? variable.name : [])).join(', ') || 'none';
  const lists = `These steer it: ${names(true)}. These never do: ${names(false)}.`;
  return judgement('undecided', `A person must judge whether the variables suit the story. ${lists}`);
}

export async function judgeCriteria(
  analysis: Analysis,
  reproducer: Reproducer,
  endings: Endings,
  faults: Faults,
  thresholds: Thresholds,
): Promise<StoryCriterion[]> {
  const { variables = 10, decisions = 3, endings: leastEndings = 2, choices = 2 } = thresholds;
  const judged: (readonly [StoryCriterion, needed?: number])[] = [
    [{ id: 'variables', ...judgeVariables(analysis.graph, variables) }, variables],
    [{ id: 'decisions', ...(await judgeDecisions(analysis, decisions)) }, decisions],
    [{ id: 'endings', ...judgeEndings(analysis, endings, leastEndings) }, leastEndings],
    [{ id: 'while_loop', ...judgeWhileLoop(analysis) }],
    [{ id: 'choices', ...(await judgeChoices(analysis, reproducer, faults, choices)) }, choices],
    [{ id: 'retry', ...(await judgeRetry(analysis, reproducer)) }],
  ];
  const criteria: StoryCriterion[] = [];
  for (const [criterion, needed] of judged)
    criteria.push(await withEvidence(criterion, needed, { analysis, reproducer, endings, faults }));
  return [
    ...criteria,
    { id: 'death_ending', ...deathEnding(endings) },
    { id: 'theme', ...theme(variablesOf(analysis.graph)) },
  ];
}
