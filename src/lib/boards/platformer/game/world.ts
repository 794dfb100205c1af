import * as v from 'valibot';
import type { Point, Rectangle } from '../../../index.ts';
import { LANTERNS, WARDEN_POST } from './level.ts';

export const STEP_S = 1 / 60;
export const STEP_MS = 1000 * STEP_S;
export const WARDEN_HP = 3;

const BODY = { width: 20, height: 28 };
const WARDEN_PX = 76;

const number = (initial: number): v.GenericSchema<number | undefined, number> =>
  v.optional(v.pipe(v.number(), v.minValue(-1e7), v.maxValue(1e7)), initial);

/** The buttons that are down: Left, Right, Jump and Dash. */
export const KeysSchema = v.pipe(v.string(), v.regex(/^[LRJD]*$/, 'keys are any of L, R, J and D'));

/** All of the game's state. What is left out is as at the spawn. */
export const WorldSchema = v.strictObject({
  step: number(0),
  /** The middle of the flame's foot, and its speed in px a second. */
  x: number(LANTERNS[0]!.x),
  y: number(LANTERNS[0]!.y),
  speedX: number(0),
  speedY: number(0),
  facing: v.optional(v.picklist([-1, 1]), 1),
  keys: v.optional(KeysSchema, ''),
  /** Steps since it last stood on rock. */
  airSteps: number(0),
  /** Whether it left the rock by a jump, and whether letting go can still cut that jump short. */
  jumped: v.optional(v.boolean(), false),
  rising: v.optional(v.boolean(), false),
  /** Steps since a press of Jump that has not been answered; -1 for none. */
  pressSteps: number(-1),
  canDash: v.optional(v.boolean(), true),
  /** These count down. */
  dashSteps: number(0),
  reelSteps: number(0),
  deadSteps: number(0),
  wardenDazeSteps: number(0),
  /** The highest lantern that is lit. */
  lantern: v.optional(v.picklist([...LANTERNS.keys()]), 0),
  wardenHp: number(WARDEN_HP),
  deaths: number(0),
  /** The step at which the Warden fell. */
  wonStep: number(0),
});

export type World = v.InferOutput<typeof WorldSchema>;

export const SPAWN: World = v.parse(WorldSchema, {});

export function bodyOf({ x, y }: Point): Rectangle {
  return { x: x - BODY.width / 2, y: y - BODY.height, ...BODY };
}

/** It drifts to and fro over its post until it falls. */
export function wardenOf({ step, wonStep }: World): Rectangle {
  const phase = (wonStep || step) / 50;
  return {
    x: WARDEN_POST.x + Math.round(80 * Math.sin(phase)) - WARDEN_PX / 2,
    y: WARDEN_POST.y + Math.round(6 * Math.sin(2 * phase)) - WARDEN_PX + 12,
    width: WARDEN_PX,
    height: WARDEN_PX,
  };
}
