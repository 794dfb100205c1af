import { STILL_CAMERA, type Camera } from '../engine/camera.ts';
import { momentAt, type Moment } from '../engine/clock.ts';
import { forget } from '../engine/admit.ts';
import type { Program } from '../engine/compile.ts';
import { followed, follows, isDrawn, type DrawnPart } from '../engine/layers/drawing.ts';
import { isGone, isStill, type Part } from '../engine/part.ts';
import type { Pose } from '../engine/pose.ts';
import { posesAt } from '../engine/poses.ts';
import type { Settings } from '../engine/settings.ts';
import { newState, type Play, type State } from '../engine/state.ts';
import { createCast, type Cast } from './cast.ts';
import type { Geometry } from './geometry.ts';
import { createTheatre, type Theatre } from './theatre.ts';
import { Ticket } from './ticket.ts';
import { createTicker } from './ticker.ts';
import type { JuiceOptions } from './types.ts';

/** The engine running live on a stage: it keeps the time, and brings the page in step with the state. */
export interface Performance {
  state: State;
  theatre: Theatre;
  cast: Cast;
  nowMs: () => number;
  ticketOf: (play: Play) => Ticket | undefined;
  poseOf: (actor: unknown) => Pose | undefined;
  unit: () => number;
  setCamera: (camera: Camera) => void;
  setPaused: (paused: boolean) => void;
  tick: (dtMs: number) => void;
  destroy: () => void;
}

export function perform(program: Program, settings: Settings, options: JuiceOptions): Performance {
  const isManual = options.clock === 'manual';
  const inWorker = (options.painter ?? (isManual ? 'main' : 'worker')) === 'worker';
  const tickets = new Map<Play, Ticket>();
  const touched = new Set<Play>();
  let poses = new Map<unknown, Pose>();
  let camera = STILL_CAMERA;
  /** The stage as last measured, and whether that was in this task. */
  let geometry: Geometry | undefined;
  let isMeasured = false;
  let isQueued = false;
  let mustShow = false;
  let isPaused = false;
  let isDestroyed = false;
  /** While time runs it is `performance.now() - startedMs`; otherwise it stands at `stoodMs`. */
  let startedMs = performance.now();
  let stoodMs = 0;
  let lastKnot: unknown;
  let serial = 0;
  let frames = 0;

  const isRunning = (): boolean => !isManual && !isPaused;
  const nowMs = (): number => (isRunning() ? performance.now() - startedMs : stoodMs);

  const aim = (): void => {
    const unit = geometry?.unit ?? 1;
    const { x, y, zoom } = camera;
    const { scroll } = theatre.overlay;
    state.camera = { x: (x + scroll[0] / zoom) / unit, y: (y + scroll[1] / zoom) / unit, zoom };
  };
  const measured = (): Geometry => {
    if (!isMeasured || !geometry) {
      geometry = theatre.measure(poses.get('stage'));
      aim();
      isMeasured = true;
      soon();
    }
    return geometry;
  };
  const touch = (play: Play): void => {
    if (!tickets.has(play)) tickets.set(play, new Ticket(serial++, play));
    touched.add(play);
    soon();
  };
  const touchAll = (): void => {
    for (const play of tickets.keys()) touch(play);
  };

  const theatre = createTheatre(options, inWorker, touchAll);
  const state = newState(program, settings, () => measured().stage, touch);
  const cast = createCast({
    home: theatre.overlay.root,
    geometry: measured,
    camera: () => state.camera,
    poseOf: (actor) => poses.get(actor),
  });
  const ticker = createTicker(() => step(true));
  theatre.load(program);
  document.addEventListener('visibilitychange', touchAll);

  /** All that one task changed is dealt with together, right after it. */
  function soon(): void {
    if (isQueued) return;
    isQueued = true;
    queueMicrotask(() => {
      if (!isDestroyed && (touched.size || mustShow)) step(!ticker.hasFrame);
      isQueued = isMeasured = false;
    });
  }

  function move(parts: Part[], now: Moment, goesOn: boolean): void {
    cast.sweep(now);
    const next = posesAt(state, parts, now);
    const moved = new Map<unknown, Pose>();
    for (const [actor, pose] of next) {
      if (actor !== 'stage') moved.set(cast.standing(actor), pose);
      else moved.set(options.camera ?? options.stage, pose);
      if (actor === 'stage' && (options.camera || theatre.overlay.isBeside))
        moved.set(theatre.overlay.root, pose);
    }
    theatre.puppets.trail(parts, now, cast.standing, () => geometry!);
    theatre.puppets.pose(moved, geometry!.unit, goesOn);
    poses = next;
  }

  /** The drawings of a play as the easel should now have them. */
  function drawingsOf({ play }: Ticket, now: Moment): DrawnPart[] {
    const parts = play.parts.filter(
      (part): part is DrawnPart => isDrawn(part) && part.gain > 0 && !isGone(part, now),
    );
    return parts.map((part) => {
      const actor = cast.standing(part.actor);
      if (!follows(part) || typeof actor === 'string') return part;
      // One whose element has left the page stays where that was last seen.
      if ((actor as Element).isConnected !== false) part.place = cast.placeOf(part.actor);
      return followed(part, poses);
    });
  }

  /** Outside a frame it attends only to what was touched, and moves nothing unless a play ended. */
  function step(isFrame: boolean): void {
    const now = momentAt(state.clock, nowMs());
    const isRetimed = lastKnot !== state.clock.at(-1);
    lastKnot = state.clock.at(-1);
    if (touched.size) measured();
    const acting: Part[] = [];
    const plays: [number, DrawnPart[]][] = [];
    let dueMs = Infinity;
    let hasEnded = false;
    for (const [play, ticket] of tickets) {
      const isTouched = touched.has(play);
      if (isTouched || isRetimed || (isFrame && now.realMs >= ticket.dueMs)) {
        const isLeft = ticket.attend(
          now,
          state.clock,
          document.hidden || isPaused ? () => undefined : theatre.fire,
        );
        if (!isLeft) tickets.delete(play);
        if (play.cutMs <= now.realMs) theatre.speaker.stop(play.origin);
        hasEnded ||= !isLeft || !!play.origin.paused;
      }
      dueMs = Math.min(dueMs, ticket.dueMs);
      acting.push(...ticket.acting);
      if (isTouched || (isFrame && ticket.acting.some(follows))) {
        const parts = drawingsOf(ticket, now);
        if (parts.length || ticket.isDrawn) plays.push([ticket.id, parts]);
        ticket.isDrawn = parts.length > 0;
      }
    }
    touched.clear();
    const { lite } = state.settings;
    const isSkipped = isFrame && lite && frames++ % 2 && acting.length;
    if (geometry && (plays.length || isRetimed || mustShow || (isManual && !isSkipped))) {
      const { clock, camera, program } = state;
      theatre.canvases.show({
        nowMs: now.realMs,
        running: isRunning(),
        halfRate: lite,
        clock,
        camera,
        geometry,
        plays,
        maxPixelRatio: program.rules.maxPixelRatio,
      });
    }
    mustShow = false;
    const isMoving = acting.some((part) => follows(part) || !isStill(part, now));
    if (geometry && (hasEnded || (isFrame && !isSkipped))) move(acting, now, isMoving);
    if (hasEnded) forget(state, now);
    if (!tickets.size) theatre.overlay.sleep();
    const everyFrame = !isFrame || !!isSkipped || isMoving;
    ticker.next(isRunning() && everyFrame, isRunning() ? dueMs - now.realMs : Infinity);
  }

  return {
    state,
    theatre,
    cast,
    nowMs,
    ticketOf: (play) => tickets.get(play),
    poseOf: (actor) => poses.get(actor),
    unit: () => geometry?.unit ?? 1,
    setCamera(next) {
      camera = next;
      aim();
      if (!tickets.size) return;
      mustShow = true;
      soon();
    },
    setPaused(paused) {
      stoodMs = nowMs();
      startedMs = performance.now() - stoodMs;
      isPaused = paused;
      if (paused) theatre.speaker.stop();
      mustShow = true;
      if (tickets.size) step(true);
    },
    tick(dtMs) {
      if (isPaused) return;
      // What was played since the last tick is due at its own time, however long this tick is.
      if (touched.size) step(false);
      stoodMs += dtMs;
      if (tickets.size) step(true);
    },
    destroy() {
      isDestroyed = true;
      ticker.next(false, Infinity);
      document.removeEventListener('visibilitychange', touchAll);
      for (const ticket of tickets.values()) ticket.finish();
      tickets.clear();
      poses.clear();
      cast.sweep();
      theatre.destroy();
    },
  };
}
