package dev.boxwood.runtime;

/** Which side of a triangle rays pass through. Double-sided triangles are never culled. */
public enum Cull {
  /** Rays hit both sides. */
  NONE,
  /** Rays pass through triangles that they meet from behind. */
  BACK,
  /** Rays pass through triangles that they meet from the front. */
  FRONT
}
