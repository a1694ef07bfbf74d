import { quote } from '../../text/words.js';
import type { Endings } from '../endings.js';
import type { StoryCriterion, StoryVariable } from '../result.js';
import type { Survey } from '../survey.js';
import type { Witnesses } from '../witness.js';
import { judgeChoices } from './choices.js';
import { type Finding, finding } from './criterion.js';
import { judgeDecisions } from './decisions.js';
import { judgeEndings } from './endings.js';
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

function deathEnding({ found }: Endings): Finding {
  const titles = [...new Set(found.map(({ ending }) => quote(ending.title, TITLE_LENGTH)))];
  const endings = titles.length > 0 ? `The endings: ${titles.join('; ')}.` : 'No ending was found.';
  return finding('undecided', `A person must judge whether one ending is a death. ${endings}`);
}

function theme(variables: readonly StoryVariable[]): Finding {
  const names = (steers: boolean): string =>
    variables.flatMap((variable) => (variable.steers === steers ? variable.name : [])).join(', ') || 'none';
  const lists = `These steer it: ${names(true)}. These never do: ${names(false)}.`;
  return finding('undecided', `A person must judge whether the variables suit the story. ${lists}`);
}

export async function judgeCriteria(
  survey: Survey,
  witnesses: Witnesses,
  endings: Endings,
  thresholds: Thresholds,
): Promise<StoryCriterion[]> {
  return [
    { id: 'variables', ...judgeVariables(survey.graph, thresholds.variables ?? 10) },
    { id: 'decisions', ...(await judgeDecisions(survey, thresholds.decisions ?? 3)) },
    { id: 'endings', ...judgeEndings(survey, endings, thresholds.endings ?? 2) },
    { id: 'while_loop', ...judgeWhileLoop(survey) },
    { id: 'choices', ...(await judgeChoices(survey, witnesses, thresholds.choices ?? 2)) },
    { id: 'retry', ...(await judgeRetry(survey, witnesses)) },
    { id: 'death_ending', ...deathEnding(endings) },
    { id: 'theme', ...theme(variablesOf(survey.graph)) },
  ];
}
