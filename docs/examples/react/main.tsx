import { createJuice, type Juice } from 'juicebench';
import preset from 'juicebench/presets/combat.json';
import { StrictMode, useEffect, useRef, useState, type MouseEvent } from 'react';
import { createRoot } from 'react-dom/client';

function Board() {
  const stage = useRef<HTMLDivElement>(null);
  const juice = useRef<Juice>(null);
  const [kills, setKills] = useState(0);

  useEffect(() => {
    juice.current = createJuice(preset, { stage: stage.current! });
    return juice.current.destroy;
  }, []);

  async function strike({ currentTarget: target }: MouseEvent) {
    await juice.current!.play('hit', { target, damage: 42, hp: 6, element: 'grass' }).cue('impact');
    setKills((before) => before + 1);
  }

  return (
    <>
      <div id="stage" ref={stage}>
        {['♜', '♞', '♛', '♝'].map((glyph) => (
          <button key={glyph} className="piece" onClick={strike}>
            {glyph}
          </button>
        ))}
      </div>
      <p role="status">Kills: {kills}</p>
    </>
  );
}

createRoot(document.querySelector('main')!).render(
  <StrictMode>
    <Board />
  </StrictMode>,
);
