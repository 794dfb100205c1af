export type { Camera } from './engine/camera.ts';
export type { PresetFile } from './engine/compile.ts';
export type { Pose } from './engine/pose.ts';
export type { Settings } from './engine/settings.ts';
export type { Values } from './engine/values.ts';
export { createJuice } from './player/create-juice.ts';
export { renderSound } from './player/render-sound.ts';
export { createReplay, type Replay } from './player/replay.ts';
export type {
  Adapter,
  Game,
  Juice,
  JuiceOptions,
  Play,
  Point,
  Rectangle,
  Role,
  RoleList,
  StageOptions,
} from './player/types.ts';
