import { CAMPS, HEROES, PROPS } from '../map.ts';
import type { Tuning } from '../tuning.ts';
import { FULL_HP, UNTOUCHED, type Camp } from './camp.ts';
import type { LogEvent } from './log.ts';
import { categoryOf, type Category } from './tools.ts';

/** An effect to play. Its roles are names of places on the map. */
export interface Cue {
  atMs: number;
  effect: string;
  inputs: Record<string, string | number>;
}

/** A whole log, in order of time from its first event. Nothing of the log's own text is left in it. */
export interface Battle {
  /** For each camp, every state that it takes. */
  histories: { atMs: number; camp: Camp }[][];
  cues: Cue[];
  endMs: number;
}

interface Mission {
  hero: number;
  /** The index of its camp. */
  site: number;
  status: 'running' | 'done' | 'failed' | 'cancelled';
}

/** A prop falls due at a time of its own, between the log's events. */
type Tick = { type: 'prop'; at: number; start: LogEvent; rung: number };
type EventOf<Type> = Extract<LogEvent, { type: Type }>;

/** The index of a name, by order of first appearance. */
function numbering(): (name: string) => number {
  const known = new Map<string, number>();
  return (name) => known.get(name) ?? (known.set(name, known.size), known.size - 1);
}

class Fold {
  readonly battle: Battle = {
    histories: CAMPS.map(() => [{ atMs: 0, camp: UNTOUCHED }]),
    cues: [],
    endMs: 0,
  };
  readonly #tuning: Tuning;
  readonly #heroOf = numbering();
  readonly #siteOf = numbering();
  readonly #missions = new Map<string, Mission>();
  readonly #started = new Map<LogEvent, Mission>();
  readonly #plans = new Map<string, Set<string>>();
  readonly #categories = new Map<string, Category>();
  /** For each camp: its running missions by hero, and when it was last struck. */
  readonly #running = CAMPS.map(() => HEROES.map(() => 0));
  readonly #struckMs = CAMPS.map(() => -Infinity);
  #nowMs = 0;

  constructor(tuning: Tuning) {
    this.#tuning = tuning;
  }

  take(event: LogEvent | Tick, nowMs: number): void {
    this.#nowMs = nowMs;
    if (event.type === 'mission_start') return this.#start(event);
    if (event.type === 'task_verification') return this.#verify(event);
    const mission =
      event.type === 'prop' ? this.#started.get(event.start) : this.#missions.get(event.mission);
    if (mission?.status !== 'running') return;
    if (event.type === 'mission_end') return this.#end(mission, event.status);
    if (this.#camp(mission).razed) return;
    if (event.type === 'prop') this.#raise(mission, event.rung);
    else if (event.type === 'tool_use') this.#strike(mission, event.tool);
    else if (!event.ok) {
      this.#change(mission, { countered: true });
      this.#cue('counter', { source: `camp-${mission.site}`, target: `hero-${mission.hero}` });
    }
  }

  #camp({ site }: Mission): Camp {
    return this.battle.histories[site]!.at(-1)!.camp;
  }

  #change(mission: Mission, changes: Partial<Camp>): void {
    this.battle.histories[mission.site]!.push({
      atMs: this.#nowMs,
      camp: { ...this.#camp(mission), ...changes },
    });
    this.battle.endMs = this.#nowMs;
  }

  #cue(effect: string, inputs: Cue['inputs']): void {
    this.battle.cues.push({ atMs: this.#nowMs, effect, inputs });
  }

  #muster(mission: Mission, by: 1 | -1): void {
    const running = this.#running[mission.site]!;
    running[mission.hero]! += by;
    if (!this.#camp(mission).razed)
      this.#change(mission, { heroes: [...running.keys()].filter((hero) => running[hero]) });
  }

  #start(event: EventOf<'mission_start'>): void {
    const site = event.camp === undefined ? Infinity : this.#siteOf(event.camp);
    // A start that was logged twice is one start.
    if (site >= CAMPS.length || this.#missions.get(event.mission)?.status === 'running') return;
    const mission: Mission = { site, hero: this.#heroOf(event.hero) % HEROES.length, status: 'running' };
    this.#missions.set(event.mission, mission);
    this.#started.set(event, mission);
    if (event.plan)
      this.#plans.set(event.plan, (this.#plans.get(event.plan) ?? new Set<string>()).add(event.mission));
    const before = this.#camp(mission).heroes.length;
    this.#muster(mission, 1);
    const count = this.#camp(mission).heroes.length;
    if (count > before) {
      const { hero } = mission;
      this.#cue('rally', {
        source: `hero-${hero}`,
        target: `camp-${site}`,
        colour: HEROES[hero]!.colour,
        count,
      });
    }
  }

  #end(mission: Mission, status: Mission['status']): void {
    mission.status = status;
    this.#muster(mission, -1);
  }

  #raise(mission: Mission, rung: number): void {
    if (this.#camp(mission).props > rung) return;
    this.#change(mission, { props: rung + 1 });
    this.#cue('prop', { target: `${PROPS[rung]!.name}-${mission.site}`, stage: rung + 1 });
  }

  #strike(mission: Mission, tool: string): void {
    const { site, hero } = mission;
    const { comboWindowMs, comboStages, editDamage, commandDamage, maxDrain } = this.#tuning;
    const camp = this.#camp(mission);
    const category = this.#categories.get(tool) ?? categoryOf(tool);
    this.#categories.set(tool, category);
    const goesOn = camp.strike === category && this.#nowMs - this.#struckMs[site]! <= comboWindowMs;
    const combo = goesOn ? Math.max(1, Math.min(Math.floor(comboStages), camp.combo + 1)) : 1;
    const damage = category === 'edit' ? editDamage : category === 'command' ? commandDamage : 0;
    const hp = Math.max(FULL_HP - maxDrain, camp.hp - damage);
    const chip = camp.hp - hp;
    this.#struckMs[site] = this.#nowMs;
    this.#change(mission, { strike: category, combo, countered: false, hp, chip: chip || camp.chip });
    this.#cue('strike', { source: `hero-${hero}`, target: `camp-${site}`, category });
    if (combo > 1) this.#cue('combo', { target: `camp-${site}`, stage: combo });
    if (chip) this.#cue('chip', { target: `plate-${site}`, amount: chip });
  }

  #verify({ ok, mission: named, plan }: EventOf<'task_verification'>): void {
    const planned = this.#plans.get(plan ?? '');
    const [only] = planned?.size === 1 ? planned : [];
    const mission = this.#missions.get(named ?? '') ?? this.#missions.get(only ?? '');
    if (!ok || !mission || mission.status === 'failed' || mission.status === 'cancelled') return;
    if (this.#camp(mission).razed) return;
    this.#change(mission, { razed: true, hp: 0, chip: 0, heroes: [] });
    this.#cue('raze', { target: `camp-${mission.site}` });
  }
}

/** Folds events that are in order of time. What shows at any time depends only on the events up to it. */
export function fold(events: LogEvent[], tuning: Tuning): Battle {
  const rungsMs = PROPS.map(({ name }) => tuning[`${name}Ms`]);
  const ticks = events
    .filter(({ type }) => type === 'mission_start')
    .flatMap((start) =>
      rungsMs.map((afterMs, rung): Tick => ({ type: 'prop', at: start.at + afterMs, start, rung })),
    )
    .filter(({ at }) => at < Infinity);
  const folding = new Fold(tuning);
  for (const event of [...events, ...ticks].sort((a, b) => a.at - b.at))
    folding.take(event, event.at - events[0]!.at);
  return folding.battle;
}
