package dev.boxwood.tracer;

/** What a picture shows. */
public enum View {
  /** Materials under light. */
  SHADED,
  /** The shading normal of the front side, with x, y and z from -1 to 1 as red, green and blue. */
  NORMALS,
  /** Depth along the camera's axis, from white for the nearest surface to dark grey. */
  DEPTH,
  /** Front faces in blue and back faces in orange. */
  FACING,
  /** Ambient occlusion: the share of a point's surroundings that is open. */
  AO,
  /** The box and triangle tests that each camera ray takes, with a legend. */
  HEAT,
  /** The boxes at one depth of the stored tree, over the mesh. */
  BOXES
}
