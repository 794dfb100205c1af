import { NO_KEY, PLAYS_A_BATCH, type GamePlay, type Tuning } from './protocol.ts';

/** A game's line to a studio. */
export interface Connection {
  assetBase: string;
  send: (play: GamePlay) => void;
  close: () => void;
}

const BATCH_MS = 200;

/** `ontuning` hears of each change, and gets nothing whenever the studio is lost. */
export function connect(studio: string, pack: string, ontuning: (tuning?: Tuning) => void): Connection {
  const { origin, searchParams } = new URL(studio);
  const base = `${origin}/_api/link/${searchParams.get('link') ?? NO_KEY}/${pack}`;
  const stream = new EventSource(`${base}/tuning`);
  let waiting: GamePlay[] = [];

  stream.onmessage = ({ data }) => ontuning(JSON.parse(data) as Tuning);
  stream.onerror = () => {
    ontuning();
    // A browser tries again after a lost connection, but not after a refusal, whose reason it hides.
    if (stream.readyState !== EventSource.CLOSED) return;
    console.warn(
      `juicebench: the studio at ${origin} did not link. It needs the pack "${pack}", with ${location.origin} among the "linkOrigins" of its pack.json unless that is on this machine.`,
    );
  };

  const flush = (): void => {
    const body = JSON.stringify(waiting);
    waiting = [];
    // A studio that has just gone is noticed by the stream.
    fetch(`${base}/plays`, { method: 'POST', headers: { 'content-type': 'application/json' }, body }).catch(
      () => undefined,
    );
  };

  return {
    assetBase: `${base}/assets`,
    send(play) {
      if (stream.readyState !== EventSource.OPEN || waiting.length === PLAYS_A_BATCH) return;
      if (waiting.push(play) === 1) setTimeout(flush, BATCH_MS);
    },
    close: () => stream.close(),
  };
}
