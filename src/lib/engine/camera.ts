/** The world's point at the stage's top left corner, and the stage's px to one of the world. */
export interface Camera {
  x: number;
  y: number;
  zoom: number;
}

export const STILL_CAMERA: Camera = { x: 0, y: 0, zoom: 1 };
