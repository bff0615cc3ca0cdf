package dev.boxwood.runtime;

/** An axis-aligned box, in the mesh's own coordinates. */
public record Bounds(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
  /** Returns the distance between opposite corners. */
  public double diagonal() {
    return Math.hypot(Math.hypot(maxX - minX, maxY - minY), maxZ - minZ);
  }
}
