// Turns what the search found into plays that anyone can repeat: a seed and some answers, tried on the unchanged story.
import { type Dialogue, outputsOf } from '../dialogue/dialogue.js';
import { DEFAULT_LIMITS, type Run } from '../dialogue/program.js';
import { SetupError } from '../text/errors.js';
import { type Move, movesAlong, movesOf, type Scene, type Trail } from './graph.js';
import type { Play } from './result.js';
import { Shortener } from './shorten.js';
import { groupedBy, type Survey } from './survey.js';

/** Some moves in a row. The way to the first is left open. */
export type Goal = readonly [Move, ...Move[]];

/** A play that has been replayed, and its moves as the search knows them. */
export interface Witness {
  readonly play: Play;
  readonly moves: readonly Move[];
}

export interface Wish {
  /** Best first. They say where to look. */
  readonly goals: readonly Goal[];
  readonly isWanted: (trail: Trail) => boolean;
  /** It may get there by invalid answers. */
  readonly mayStray?: boolean;
  /** How many of its last answers must be typed just as they are. */
  readonly kept?: number;
}

const SEEDS_AT_ONCE = 20;
/** In answers tried, for one goal and for all. */
const SEED_BUDGET = 4000;
const TOTAL_SEED_BUDGET = 16_000;
const SPARE_TURNS = 30;
/** A story that has run past the limit on statements has this long to show that it was only slow. */
const HANG_LIMITS = { ...DEFAULT_LIMITS, seconds: 2, outputMib: 1 };
const HANG_LINES = 10;

function endsAlike({ stop }: Move, { end }: Run): boolean {
  if (stop === 'asks') return end.kind === 'waiting';
  if (stop === 'ended') return end.kind === 'exited';
  if (end.kind === 'over-limit') return stop === 'hang' || end.limit === 'memory';
  return stop === 'crash' && (end.kind === 'killed' || (end.kind === 'exited' && end.code !== 0));
}

export class Witnesses {
  /** Something that the search saw did not happen on the unchanged story. */
  hasMismatch = false;
  private readonly arrivals: ReadonlyMap<Scene | undefined, readonly Move[]>;
  private readonly runs = new Map<string, Run>();
  private readonly shortener: Shortener;
  private seedBudget = TOTAL_SEED_BUDGET;

  constructor(private readonly survey: Survey) {
    this.arrivals = groupedBy([...survey.graph.scenes.values()].flatMap(movesOf), ({ to }) => to);
    this.shortener = new Shortener(survey);
  }

  /** The shortest real play found that is wanted. */
  async find({ goals, isWanted, mayStray = false, kept = 0 }: Wish): Promise<Witness | undefined> {
    const { graph } = this.survey;
    const [goal] = goals;
    if (goal === undefined) return undefined;
    const route = this.routeTo(goal[0].from, mayStray);
    const known = goals.flatMap((moves) => moves.at(-1)?.trail ?? []).filter((one) => one.isNatural && isWanted(one));
    const limit = graph.spent + Math.min(SEED_BUDGET, this.seedBudget);
    const found = [...(await this.follow(route, goal, [graph.seed])).filter(isWanted), ...known];
    for (let seed = graph.seed + 1; found.length === 0 && graph.isRandom && graph.spent < limit; ) {
      const before = graph.spent;
      const seeds = Array.from({ length: SEEDS_AT_ONCE }, () => seed++ % 2 ** 32);
      found.push(...(await this.follow(route, goal, seeds)).filter(isWanted));
      this.seedBudget -= graph.spent - before;
    }
    const [shortest] = found.sort((a, b) => a.turns - b.turns);
    if (shortest === undefined) return undefined;
    const trail = await this.shortener.shortened(shortest, isWanted);
    const play = await this.replay(await this.shortener.respelt(trail, kept));
    return play && { play, moves: movesAlong(trail) };
  }

  /** A real play that ends with these very moves. */
  async findMoves(goal: Goal, mayStray = false): Promise<Play | undefined> {
    const isAlike = (a: Move | undefined, b: Move): boolean =>
      a !== undefined &&
      a.from.question === b.from.question &&
      a.answer === b.answer &&
      a.stop === b.stop &&
      a.to?.question === b.to?.question &&
      a.phrases.join() === b.phrases.join();
    const isWanted = (trail: Trail): boolean => {
      const last = movesAlong(trail).slice(-goal.length);
      return goal.every((move, index) => isAlike(last[index], move));
    };
    return (await this.find({ goals: [goal], isWanted, mayStray, kept: goal.length }))?.play;
  }

  /** For each scene, the answer that starts the shortest way to the target. Valid answers are tried first. */
  private routeTo(target: Scene, mayStray: boolean): Map<Scene, string> {
    const { survey } = this;
    const rules = [(move: Move) => survey.isSure(move), (move: Move) => survey.isPossible(move), () => true];
    let route = new Map<Scene, string>();
    for (const isAllowed of rules.slice(0, mayStray ? 3 : 2)) {
      route = new Map([[target, '']]);
      for (const scene of route.keys()) {
        for (const move of this.arrivals.get(scene) ?? []) {
          if (!route.has(move.from) && isAllowed(move)) route.set(move.from, move.answer);
        }
      }
      if (route.has(survey.graph.start)) break;
    }
    return route;
  }

  /** Plays each seed along the route for as long as chance allows, and then gives the goal's answers. */
  private async follow(route: ReadonlyMap<Scene, string>, goal: Goal, seeds: readonly number[]): Promise<Trail[]> {
    const { graph } = this.survey;
    const target = goal[0].from;
    const maxTurns = 2 * (target.trail?.turns ?? 0) + SPARE_TURNS;
    let going = await graph.playAll(seeds.map((seed) => ({ from: undefined, answer: '', seed })));
    let arrived = target === graph.start ? going.splice(0) : [];
    while (going.length > 0) {
      arrived.push(...going.filter(({ move }) => move.to === target));
      const attempts = going.flatMap((from) => {
        const { to } = from.move;
        const answer = to && to !== target && from.turns < maxTurns ? route.get(to) : undefined;
        return answer === undefined ? [] : [{ from, answer }];
      });
      going = await graph.playAll(attempts);
    }
    for (const { answer } of goal.slice(target === graph.start ? 1 : 0)) {
      arrived = await graph.playAll(arrived.filter(({ resume }) => resume).map((from) => ({ from, answer })));
    }
    return arrived;
  }

  private async replay(trail: Trail): Promise<Play | undefined> {
    const { seed, move } = trail;
    const moves = movesAlong(trail);
    const input = moves.slice(1).map(({ answer }) => answer);
    const key = [seed, ...input].join('\n');
    const limits = move.stop === 'hang' ? HANG_LIMITS : DEFAULT_LIMITS;
    const { story } = this.survey.graph;
    const run = this.runs.get(key) ?? (await (await story.unchanged(seed)).play({ kind: 'turns', input }, limits));
    this.runs.set(key, run);
    if (run.end.kind === 'not-judged') throw new SetupError(run.end.reason);
    if (run.turns.length !== input.length || !endsAlike(move, run) || !this.saysAlike(moves, run)) {
      this.hasMismatch = true;
      return undefined;
    }
    const dialogue: Dialogue = { turns: run.turns, closing: run.closing, end: run.end, seed };
    if (run.end.kind !== 'over-limit') return { input, seed, dialogue };
    // How far it got, and which limit it met first, depend on the machine.
    const closing = (move.output.match(/.*\n/g) ?? []).slice(0, HANG_LINES).join('');
    const limit = move.stop === 'hang' ? 'time' : 'memory';
    return { input, seed, dialogue: { ...dialogue, closing, end: { kind: 'over-limit', limit } } };
  }

  /** Phrases are compared rather than text, which may hold the time of day. */
  private saysAlike(moves: readonly Move[], run: Run): boolean {
    const { phrases } = this.survey.graph;
    return outputsOf(run)
      .slice(0, run.end.kind === 'over-limit' ? -1 : undefined)
      .every((output, index) => phrases.in(output).join() === phrases.in(moves[index]?.output ?? '').join());
  }
}
