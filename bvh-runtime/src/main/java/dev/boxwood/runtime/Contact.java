package dev.boxwood.runtime;

import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.sweep.SweepWalk;

/**
 * What a {@linkplain Query#sweep sweep} found: what stopped the shape, and what it touched at its
 * start. Make one for each thread and hand it to sweep after sweep.
 */
public final class Contact {
  final Hit hit = new Hit();
  final double[] values = new double[SweepWalk.VALUES];

  /** Makes a miss. */
  public Contact() {
    values[SweepWalk.DEPTH] = -1;
  }

  /** Returns whether something stopped the shape. */
  public boolean isHit() {
    return hit.isHit();
  }

  /** Returns where on the ray the centre stops, in units of the direction. Infinite for a miss. */
  public double t() {
    return hit.t();
  }

  /** Returns x of where the centre stops. After a miss that is the end of its path. */
  public double stopX() {
    return values[SweepWalk.STOP];
  }

  /** Returns y of where the centre stops. */
  public double stopY() {
    return values[SweepWalk.STOP + 1];
  }

  /** Returns z of where the centre stops. */
  public double stopZ() {
    return values[SweepWalk.STOP + 2];
  }

  /** Returns x of the point of the surface that stopped it, and throws as {@link Hit#x} does. */
  public double x() {
    return hit.x();
  }

  /** Returns y of the point. */
  public double y() {
    return hit.y();
  }

  /** Returns z of the point. */
  public double z() {
    return hit.z();
  }

  /**
   * Returns x of the unit normal, from that point toward the shape, or 0 after a miss. It is the
   * one to slide on: at an edge or a corner it is not the triangle's.
   */
  public double normalX() {
    return values[SweepWalk.NORMAL];
  }

  /** Returns y of the normal. */
  public double normalY() {
    return values[SweepWalk.NORMAL + 1];
  }

  /** Returns z of the normal. */
  public double normalZ() {
    return values[SweepWalk.NORMAL + 2];
  }

  /** Returns the face that stopped it, or -1 after a miss. */
  public int face() {
    return hit.face();
  }

  /** Returns the instance that stopped it, 0 for a mesh on its own, or -1 after a miss. */
  public int instance() {
    return hit.instance();
  }

  /** Returns the point as a hit, for its triangle and material. The next sweep overwrites it. */
  public Hit hit() {
    return hit;
  }

  /** Returns whether the shape started on or in a surface, even one that did not stop it. */
  public boolean startsInContact() {
    return values[SweepWalk.DEPTH] >= 0;
  }

  /**
   * Returns how far the shape must move from its start, along the exit, to get out of the triangle
   * that it is deepest in, or 0 if it started in none. In a corner, the next sweep gives the next
   * side. A capsule whose axis pierces a triangle leaves that triangle's plane, on its centre's
   * side.
   */
  public double depth() {
    return Math.max(0, values[SweepWalk.DEPTH]);
  }

  /** Returns x of the unit way out of that triangle, or 0 unless it {@link #startsInContact}. */
  public double exitX() {
    return values[SweepWalk.EXIT];
  }

  /** Returns y of the way out. */
  public double exitY() {
    return values[SweepWalk.EXIT + 1];
  }

  /** Returns z of the way out. */
  public double exitZ() {
    return values[SweepWalk.EXIT + 2];
  }

  /** Takes a walk's last answer. */
  void set(Geometry geometry, SweepWalk walk) {
    walk.best.copy(0, hit.reset(geometry), 0);
    System.arraycopy(walk.values, 0, values, 0, SweepWalk.VALUES);
  }

  @Override
  public String toString() {
    return isHit() ? "Contact[t=" + t() + ", face=" + face() + ", depth=" + depth() + "]" : "miss";
  }
}
