import { RADIANS } from '../engine/numbers.ts';
import type { Pose } from '../engine/pose.ts';
import { hold } from './hold.ts';
import { createTint, type Tint } from './tint.ts';

/** Something that takes poses. All actors read before any writes, so that a frame computes styles once. */
export interface Actor {
  read?: (pose: Pose) => void;
  write: (pose: Pose, unit: number) => void;
  rest: () => void;
}

/** Styles that are held while there are any, and written only when they change. */
function heldStyles(element: Element, composite: CompositeOperation): (styles: Keyframe) => void {
  let animation: Animation | undefined;
  let written = '';
  return (styles) => {
    let key = '';
    for (const name in styles) key += name + styles[name];
    if (key === written) return;
    written = key;
    if (key) animation = hold(element, { ...styles, composite }, animation);
    else animation = void animation?.cancel();
  };
}

/**
 * Adds a pose to whatever the host does with an element. A browser starts no transition on a property that is being
 * animated, so movement goes by `translate`, `rotate` and `scale`, or by `transform` where the host uses `translate`.
 */
export function elementActor(element: Element, home: Element): Actor {
  const host = getComputedStyle(element);
  const byTransform = host.translate !== 'none' && host.transform === 'none';
  const add = heldStyles(element, 'add');
  const replace = heldStyles(element, 'replace');
  let tint: Tint | undefined;
  let hostFilter: string | undefined;
  let hostOpacity: number | undefined;
  let hostX = 0;
  let hostY = 0;

  return {
    read(pose) {
      hostOpacity = pose.opacity === 1 ? undefined : (hostOpacity ?? Number(host.opacity));
      // What we add ourselves is in the computed filter, and must not be taken for the host's.
      if (pose.tint && hostFilter === undefined) add({});
      hostFilter = pose.tint ? (hostFilter ?? host.filter.replace('none', '')) : undefined;
      if (byTransform || !(pose.rotate || pose.scale !== 1 || pose.scaleX !== 1 || pose.scaleY !== 1)) return;
      const { transform } = host;
      ({ e: hostX, f: hostY } = transform.length > 4 ? new DOMMatrix(transform) : { e: 0, f: 0 });
    },
    write(pose, unit) {
      const added: Keyframe = {};
      const replaced: Keyframe = { ...pose.properties };
      const [scaleX, scaleY] = [pose.scale * pose.scaleX, pose.scale * pose.scaleY];
      let [x, y] = [pose.x * unit, pose.y * unit];
      const isScaled = scaleX !== 1 || scaleY !== 1;
      if (byTransform) {
        if (x || y || pose.rotate || isScaled)
          added.transform = `translate(${x}px,${y}px)rotate(${pose.rotate}deg)scale(${scaleX},${scaleY})`;
      } else {
        // The host's own translation t lies inside our rotation R and scale S; adding t - R·S·t puts it back.
        const [cos, sin] = [Math.cos(pose.rotate * RADIANS), Math.sin(pose.rotate * RADIANS)];
        x += hostX - (hostX * scaleX * cos - hostY * scaleY * sin);
        y += hostY - (hostX * scaleX * sin + hostY * scaleY * cos);
        if (x || y) added.translate = `${x}px ${y}px`;
        if (pose.rotate) added.rotate = `${pose.rotate}deg`;
        if (isScaled) added.scale = `${scaleX} ${scaleY}`;
      }
      const filter =
        (pose.saturation === 1 ? '' : `saturate(${pose.saturation})`) +
        (pose.glow ? `drop-shadow(0 0 ${pose.glow * unit}px ${pose.glowColour})` : '');
      // A url() filter cannot be added to the host's, so the two are written out together.
      if (pose.tint)
        replaced.filter = `${hostFilter} ${(tint ??= createTint(element, home)).set(pose.tintColour, pose.tint)} ${filter}`;
      else if (filter) added.filter = filter;
      if (pose.opacity !== 1) replaced.opacity = pose.opacity * hostOpacity!;
      add(added);
      replace(replaced);
    },
    rest() {
      add({});
      replace({});
      tint?.remove();
    },
  };
}
